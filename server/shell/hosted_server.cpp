#include "server/shell/hosted_server.hpp"

#include <atomic>

#include <fmt/format.h>

#include "server/shell/console/console.hpp"
#include "server/shell/console/control_socket.hpp"
#include "server/shell/loop/game_loop.hpp"
#include "server/shell/match_keeper.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "server/shell/web/invitations.hpp"
#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

/// For the parts that a server can do without: a problem is logged, with what it costs.
template <typename Part>
std::unique_ptr<Part> optionalPart(Result<std::unique_ptr<Part>> part, Log& log, std::string_view loss) {
    if (!part) {
        log.warn(fmt::format("{}: {}", loss, part.problem().message));
        return nullptr;
    }
    return std::move(*part);
}

std::string setupOf(const ServerSettings& settings, const HostRequest& request) {
    // A game is named after its host, who may change their name.
    const std::string program = request.solo    ? "solo"
                                : request.owner ? "game"
                                                : "server " + settings.options.name;
    return fmt::format("{} {}", settings.port.value_or(0), program);
}

std::unique_ptr<Recorder> openRecorder(const ServerSettings& settings, const HostRequest& request, Log& log) {
    if (!settings.record) {
        return nullptr;
    }
    return std::make_unique<Recorder>(
        RecorderOptions{.folder = request.dataDir + "/replays",
                        .serverName = settings.options.name,
                        .setup = setupOf(settings, request),
                        .budgetBytes = static_cast<std::uint64_t>(settings.replayMegabytes) << 20U,
                        .onProblem = [&log](const std::string& message) { log.warn(message); }});
}

/// Members come after what they use, so the threads stop before their data goes.
class ThreadedServer final : public HostedServer {
public:
    ThreadedServer(const HostRequest& request, ServerSettings settings, std::unique_ptr<Sockets> socket)
        : m_owner(request.owner),
          m_settings(std::move(settings)),
          m_log(request.quiet ? LogLevel::Warning : m_settings.logLevel),
          m_socket(std::move(socket)),
          m_discovery(optionalPart(DiscoveryResponder::open(m_settings.discovery, m_socket->bound()), m_log,
                                   "Discovery is off")),
          m_archive(request.dataDir, [this](const std::string& message) { m_log.warn(message); }),
          m_recorder(openRecorder(m_settings, request, m_log)),
          m_keeper({m_settings.options.name, m_settings.port == 0 ? 0 : m_socket->bound().port}, m_owner,
                   m_log, m_archive, m_recorder.get()),
          m_server(m_settings.options, freshSecret(), *m_socket, m_keeper) {
        if (!request.solo) {
            m_keeper.restore(m_server);
        }
        if (const std::optional<Problem>& problem = m_socket->siteProblem()) {
            m_log.warn(fmt::format("Browsers cannot play: {}.", problem->message));
        }
        if (m_socket->servesClient()) {
            m_server.setInviter(std::bind_front(&web::Invitations::forClient,
                                                std::make_shared<web::Invitations>(m_socket->bound())));
        }
        m_loop.emplace(m_server, *m_socket, m_discovery.get());
        if (!request.solo) {
            const auto handler = [this](std::string_view line) { return runLine(line); };
            m_control = optionalPart(ControlSocket::open(request.dataDir, m_socket->bound().port, handler),
                                     m_log, "`ctl` will not reach this server");
        }
    }

    ~ThreadedServer() override {
        m_control.reset();
        m_loop.reset();
        m_server.shutDown(m_farewell);
    }

    [[nodiscard]] const Endpoint& bound() const override { return m_socket->bound(); }
    [[nodiscard]] std::string localAddress() const override {
        return formatEndpoint(localAddressOf(bound()));
    }
    [[nodiscard]] std::vector<std::string> publicAddresses() const override { return joinAddresses(bound()); }
    [[nodiscard]] bool servesBrowsers() const override { return m_socket->servesClient(); }
    [[nodiscard]] bool running() const override { return m_running; }

    HostReply perform(const HostCommand& command) override {
        return betweenTicks([&] { return snakeway::perform(m_console, command); });
    }

    HostReply runLine(std::string_view text) override {
        const Result<CommandLine> line = parseCommand(text);
        return line ? betweenTicks([&] { return line->command->run(m_console, line->arguments); })
                    : line.problem();
    }

    [[nodiscard]] std::vector<SettingView> settings() override { return viewOf(currentSettings()); }
    [[nodiscard]] std::string password() override { return currentSettings().options.password; }

    [[nodiscard]] std::vector<ClientStatus> clients() override {
        const auto held = m_loop->hold();
        std::vector<ClientStatus> all = m_server.clients();
        for (ClientStatus& client : all) {
            client.addressText = formatIp(client.address.ip);
            // A second copy of the game shares the key, but came later.
            client.own = client.key == m_owner && std::ranges::none_of(all, &ClientStatus::own);
        }
        return all;
    }

private:
    std::unique_lock<std::mutex> holdLoop() {
        auto held = m_loop->hold();
        // A vote may have changed it.
        m_settings.options.mode = m_server.options().mode;
        return held;
    }

    ServerSettings currentSettings() {
        const auto held = holdLoop();
        return m_settings;
    }

    HostReply betweenTicks(const std::function<HostReply()>& action) {
        const std::lock_guard oneAtATime(m_commands);
        auto held = holdLoop();
        bool asleep = m_server.idle();
        m_console.whileTicking = [&](const std::function<void()>& work) {
            held.unlock();
            work();
            held = holdLoop();
            asleep = m_server.idle();
        };
        HostReply answer = action();
        m_console.whileTicking = nullptr;
        // A change shows only after a tick, and a sleeping loop will not run one.
        if (asleep) {
            m_server.tick(steadyNow());
        }
        const bool stored = std::exchange(m_console.stored, false);
        held.unlock();
        if (const std::optional<Problem> problem = stored ? m_archive.flush() : std::nullopt) {
            *answer += "\nThis holds for now, but is not saved yet. " + problem->message;
        }
        return answer;
    }

    std::optional<PlayerKey> m_owner;
    ServerSettings m_settings;
    Log m_log;
    std::unique_ptr<Sockets> m_socket;
    std::unique_ptr<DiscoveryResponder> m_discovery;
    Archive m_archive;
    std::unique_ptr<Recorder> m_recorder;
    MatchKeeper m_keeper;
    Server m_server;
    std::optional<GameLoop> m_loop;
    std::mutex m_commands;
    std::string m_farewell;
    std::atomic<bool> m_running = true;
    Console m_console{m_server,
                      m_settings,
                      m_archive,
                      m_socket->bound(),
                      m_owner,
                      [this] { return m_loop->ticks(); },
                      [this](std::string_view why) {
                          m_farewell = why;
                          m_running = false;
                      }};
    std::unique_ptr<ControlSocket> m_control;
};

}  // namespace

Result<std::unique_ptr<HostedServer>> HostedServer::start(const HostRequest& request) {
    Result<ServerSettings> settings = loadSettings(request);
    if (!settings) {
        return settings.problem();
    }
    settings->options.seed = settings->seed.value_or(freshNumber());
    Result<std::unique_ptr<Sockets>> socket = Sockets::open(*settings);
    if (!socket) {
        return socket.problem();
    }
    return {std::make_unique<ThreadedServer>(request, std::move(*settings), std::move(*socket))};
}

Result<std::vector<ScoreTable>> storedScores(const std::string& dataDir, const PlayerKey& key) {
    const Result<Records> records = readRecords(dataDir, {key});
    if (!records) {
        return records.problem();
    }
    std::vector<ScoreTable> tables;
    for (const Board& board : records->boards()) {
        tables.push_back(records->tableFor(board, {key}));
    }
    return tables;
}

std::optional<Problem> removeStoredScore(const std::string& dataDir, const std::string& id) {
    const Result<ScoreRecord> row = removeScore(dataDir, id);
    return row ? std::nullopt : std::optional(row.problem());
}

}  // namespace snakeway
