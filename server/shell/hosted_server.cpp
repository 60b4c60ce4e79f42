#include "server/shell/hosted_server.hpp"

#include <atomic>

#include <fmt/format.h>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "server/shell/console/console.hpp"
#include "server/shell/console/control_socket.hpp"
#include "server/shell/loop/game_loop.hpp"
#include "server/shell/match_keeper.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

Result<std::unique_ptr<UdpSocket>> openGameSocket(const ServerSettings& settings) {
    Endpoint at = parseIp(settings.bind).value_or(Endpoint{});
    at.port = static_cast<std::uint16_t>(settings.port.value_or(0));
    return settings.port ? UdpSocket::listen(at) : UdpSocket::listenOnGamePort(at);
}

/// For the parts that a server can do without: a problem is logged, with what it costs.
template <typename Part>
std::unique_ptr<Part> optionalPart(Result<std::unique_ptr<Part>> part, Log& log, std::string_view loss) {
    if (!part) {
        log.warn(fmt::format("{}: {}", loss, part.problem().message));
        return nullptr;
    }
    return std::move(*part);
}

std::unique_ptr<Recorder> openRecorder(const ServerSettings& settings, const std::string& dataDir, Log& log) {
    if (!settings.record) {
        return nullptr;
    }
    return std::make_unique<Recorder>(
        RecorderOptions{.folder = dataDir + "/replays",
                        .serverName = settings.options.name,
                        .budgetBytes = static_cast<std::uint64_t>(settings.replayMegabytes) << 20U,
                        .onProblem = [&log](const std::string& message) { log.warn(message); }});
}

}  // namespace

/// Members come after what they use, so the threads stop before their data goes.
class HostedServer::Impl {
public:
    Impl(const HostRequest& request, ServerSettings chosen, std::unique_ptr<UdpSocket> gameSocket)
        : settings(std::move(chosen)),
          log(request.quiet ? LogLevel::Warning : settings.logLevel),
          socket(std::move(gameSocket)),
          discovery(optionalPart(DiscoveryResponder::open(settings.discovery, socket->bound()), log,
                                 "Discovery is off")),
          archive(request.dataDir, [this](const std::string& message) { log.warn(message); }),
          recorder(openRecorder(settings, request.dataDir, log)),
          keeper(settings, socket->bound().port, log, archive, recorder.get()),
          server(settings.options, freshSecret(), *socket, keeper) {
        keeper.resumeCup(server);
        loop.emplace(server, *socket, discovery.get());
        if (!request.solo) {
            const auto handler = [this](std::string_view line) { return command(line); };
            control = optionalPart(ControlSocket::open(request.dataDir, socket->bound().port, handler), log,
                                   "`ctl` will not reach this server");
        }
    }

    ~Impl() {
        control.reset();
        loop.reset();
        server.shutDown(farewell);
    }

    CommandResult act(const std::function<CommandResult()>& action) {
        const auto held = loop->hold();
        const bool asleep = server.idle();
        CommandResult result = action();
        // A change shows only after a tick, and a sleeping loop will not run one.
        if (asleep) {
            server.tick(steadyNow());
        }
        return result;
    }

    CommandResult command(std::string_view text) {
        const Result<CommandLine> line = parseCommand(text);
        if (!line) {
            return {false, line.problem().message};
        }
        CommandResult result = act([&] { return line->command->run(console, line->arguments); });
        if (result.ok && line->command->stores) {
            if (const std::optional<Problem> problem = archive.settle()) {
                result.text += "\nThis holds for now, but is not saved yet. " + problem->message;
            }
        }
        return result;
    }

    ServerSettings settings;
    Log log;
    std::unique_ptr<UdpSocket> socket;
    std::unique_ptr<DiscoveryResponder> discovery;
    Archive archive;
    std::unique_ptr<Recorder> recorder;
    MatchKeeper keeper;
    Server server;
    std::optional<GameLoop> loop;
    std::string farewell;
    std::atomic<bool> running = true;
    Console console{server,
                    settings,
                    archive,
                    socket->bound(),
                    [this] { return loop->ticks(); },
                    [this](std::string_view why) {
                        farewell = cleanText(why, kMaxChatCharacters);
                        running = false;
                    }};
    std::unique_ptr<ControlSocket> control;
};

std::variant<std::unique_ptr<HostedServer>, HostError> HostedServer::start(const HostRequest& request) {
    Result<ServerSettings> settings = loadSettings(request);
    if (!settings) {
        return HostError{settings.problem().message, true};
    }
    settings->options.seed = settings->seed.value_or(freshNumber());
    Result<std::unique_ptr<UdpSocket>> socket = openGameSocket(*settings);
    if (!socket) {
        return HostError{socket.problem().message};
    }
    return std::unique_ptr<HostedServer>(
        new HostedServer(std::make_unique<Impl>(request, std::move(*settings), std::move(*socket))));
}

HostedServer::HostedServer(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}
HostedServer::~HostedServer() = default;

const Endpoint& HostedServer::bound() const {
    return m_impl->socket->bound();
}

std::uint16_t HostedServer::port() const {
    return bound().port;
}

std::string HostedServer::localAddress() const {
    return formatEndpoint(localAddressOf(bound()));
}

bool HostedServer::running() const {
    return m_impl->running;
}

CommandResult HostedServer::command(std::string_view line) {
    return m_impl->command(line);
}

std::vector<SettingView> HostedServer::settings() {
    auto held = m_impl->loop->hold();
    const ServerSettings copy = m_impl->settings;
    held.unlock();
    return viewOf(copy);
}

CommandResult HostedServer::set(std::string_view key, std::string_view value) {
    return m_impl->act([&] { return changeSetting(m_impl->console, key, value); });
}

void HostedServer::setPassword(std::string_view password) {
    const auto held = m_impl->loop->hold();
    m_impl->settings.passwordFile.clear();
    m_impl->settings.options.password = withoutBlanks(password);
    m_impl->server.configure(m_impl->settings.options);
}

std::string HostedServer::password() {
    const auto held = m_impl->loop->hold();
    return m_impl->settings.options.password;
}

std::vector<ClientStatus> HostedServer::clients() {
    const auto held = m_impl->loop->hold();
    return m_impl->server.clients();
}

std::variant<std::vector<ScoreTable>, HostError> storedScores(const std::string& dataDir,
                                                              const PlayerKey& key) {
    const Result<Records> records = readRecords(dataDir, key);
    if (!records) {
        return HostError{records.problem().message};
    }
    std::vector<ScoreTable> tables;
    for (const ModeInfo& info : allModes()) {
        tables.push_back(records->tableFor(info.mode, key));
    }
    return tables;
}

}  // namespace snakeway
