#include "tests/client/screens/rig/virtual_services.hpp"

#include <utility>

#include "protocol/text/translate.hpp"

namespace snakeway::rig {
namespace {

constexpr Endpoint kServerEnd{.ip = {1}, .port = 47800};

/// A command as the console would take it.
struct CommandText {
    static std::string number(int id) { return std::to_string(id).insert(0, 1, '#'); }
    std::string operator()(host::Restart /*command*/) const { return "restart"; }
    std::string operator()(host::NewCup /*command*/) const { return "new-cup"; }
    std::string operator()(host::ToLobby /*command*/) const { return "lobby"; }
    std::string operator()(host::Pause command) const { return command.paused ? "pause" : "resume"; }
    std::string operator()(const host::Kick& command) const { return "kick " + number(command.client); }
    std::string operator()(const host::Ban& command) const { return "ban " + number(command.client); }
    std::string operator()(host::Mute command) const {
        return (command.muted ? "mute " : "unmute ") + number(command.client);
    }
    std::string operator()(const host::Rename& command) const { return "rename " + command.name; }
    std::string operator()(const host::Say& command) const { return "say " + command.text; }
    std::string operator()(const host::Set& command) const {
        return "set " + command.key + " " + command.value;
    }
    std::string operator()(const host::SetPassword& /*command*/) const { return "password"; }
};

}  // namespace

class VirtualServices::Link final : public ServerLine, private Outbox {
public:
    Link(VirtualServices& services, ClientOptions options, std::uint8_t number)
        : m_services(&services),
          m_end{.ip = {2, number}, .port = number},
          m_client(std::move(options), {kServerEnd}, {number}, *this) {}
    ~Link() override { m_client.leave(); }

    void receive(Time now) override {
        for (const Bytes& datagram : std::exchange(m_services->m_inboxes[m_end.port], {})) {
            m_client.receive(now, kServerEnd, datagram);
        }
    }

    void update(Time now) override { m_client.update(now); }
    Client* client() override { return &m_client; }
    LinkState state() const override { return m_client.state(); }
    const std::optional<Failure>& failure() const override { return m_client.failure(); }

private:
    void send(const Endpoint& /*to*/, ByteView datagram) override {
        if (m_services->serving() && !m_services->linkDown) {
            m_services->server().receive(m_services->m_now, m_end, datagram);
        }
    }

    VirtualServices* m_services;
    Endpoint m_end;
    Client m_client;
};

/// Notes every command, and carries out those that move a match along.
class VirtualServices::Host final : public Hosting {
public:
    explicit Host(VirtualServices& services) : m_services(&services) {}
    ~Host() override { m_services->m_server.reset(); }

    std::string localAddress() const override { return "127.0.0.1:47800"; }
    std::vector<std::string> publicAddresses() const override {
        return {"192.168.1.20:47800", "10.0.0.7:47800"};
    }
    bool running() const override { return std::ranges::count(m_services->commands, "quit") == 0; }

    HostReply runLine(std::string_view line) override {
        m_services->commands.emplace_back(line);
        return "Did " + std::string(line);
    }

    HostReply perform(const HostCommand& command) override {
        m_services->commands.push_back(std::visit(CommandText{}, command));
        ServerOptions options = server().options();
        if (const auto* set = std::get_if<host::Set>(&command); set != nullptr && set->key == "bots") {
            options.bots = std::stoi(set->value);
        } else if (set != nullptr) {
            (set->key == "chat" ? options.chat : options.game.snakeWrap) = set->value == "true";
        } else if (const auto* lock = std::get_if<host::SetPassword>(&command)) {
            options.password = lock->password;
        } else if (std::holds_alternative<host::Restart>(command)) {
            server().restart();
        } else if (std::holds_alternative<host::ToLobby>(command)) {
            server().returnToLobby();
        } else if (const auto* pause = std::get_if<host::Pause>(&command)) {
            server().setPaused(pause->paused);
        } else if (std::holds_alternative<host::NewCup>(command)) {
            options.cup = true;
            server().configure(options);
            server().newCup();
        }
        server().configure(options);
        return "Done.";
    }

    std::vector<SettingView> settings() override {
        const ServerOptions& options = server().options();
        return {{.key = "bots",
                 .label = tr("Bots"),
                 .choices = {"0", "2", "4", "8"},
                 .zeroMeans = "none",
                 .value = std::to_string(options.bots),
                 .onPanel = true},
                {.key = "snake.wrap",
                 .label = tr("Wrap around"),
                 .type = SettingType::Switch,
                 .value = options.game.snakeWrap ? "true" : "false",
                 .mode = Mode::Snake,
                 .onPanel = true}};
    }

    std::string password() override { return server().options().password; }

    std::vector<ClientStatus> clients() override {
        std::vector<ClientStatus> all = server().clients();
        for (ClientStatus& client : all) {
            client.addressText = "192.168.1.21";
            client.own = client.id == 1;
        }
        return all;
    }

private:
    [[nodiscard]] Server& server() const { return m_services->server(); }

    VirtualServices* m_services;
};

void VirtualServices::startServer(const ServerOptions& options) {
    m_server = std::make_unique<Server>(options, Secret{}, static_cast<Outbox&>(*this),
                                        static_cast<ServerHost&>(*this));
}

Client& VirtualServices::addClient(ClientOptions options) {
    return *m_others.emplace_back(connect("", std::move(options)))->client();
}

void VirtualServices::tick(Time now) {
    m_now = now;
    for (const auto& other : m_others) {
        other->receive(now);
        other->update(now);
    }
    if (serving() && !m_server->idle()) {
        m_server->tick(now);
    }
}

std::unique_ptr<ServerLine> VirtualServices::connect(const std::string& address, ClientOptions options) {
    dialled.push_back(address);
    const auto number = static_cast<std::uint8_t>(dialled.size());
    options.serverLabel = address;
    options.identity.seed = {number};
    return std::make_unique<Link>(*this, std::move(options), number);
}

Result<std::unique_ptr<Hosting>> VirtualServices::host(const std::string& hostName,
                                                       std::optional<Mode> soloMode) {
    if (hostProblem) {
        return *hostProblem;
    }
    ServerOptions options;
    options.name = hostName + "'s game";
    options.solo = soloMode.has_value();
    options.mode = soloMode.value_or(options.mode);
    startServer(options);
    return {std::make_unique<Host>(*this)};
}

Result<std::vector<ScoreTable>> VirtualServices::storedScores() {
    std::vector<ScoreTable> tables;
    for (const ModeInfo& info : allModes()) {
        tables.push_back(*scores({info.mode}, {}));
    }
    return tables;
}

void VirtualServices::send(const Endpoint& to, ByteView datagram) {
    if (!linkDown) {
        m_inboxes[to.port].emplace_back(datagram.begin(), datagram.end());
    }
}

std::optional<ScoreTable> VirtualServices::scores(const Board& board, const PersonId& /*person*/) {
    return board.mode == scoreTable.mode ? scoreTable : ScoreTable{.mode = board.mode};
}

std::optional<Problem> VirtualServices::removeScore(const std::string& id) {
    std::erase_if(scoreTable.best, [&](const HighScore& row) { return row.id == id; });
    return std::nullopt;
}

}  // namespace snakeway::rig
