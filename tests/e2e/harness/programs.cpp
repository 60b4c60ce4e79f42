#include "tests/e2e/harness/programs.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

#include <netinet/in.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

namespace snakeway::e2e {
namespace {

using nlohmann::json;

std::string valueOf(const Arguments& arguments, const std::string& flag, const std::string& fallback) {
    const auto found = std::find(arguments.begin(), arguments.end(), flag);
    return found == arguments.end() || found + 1 == arguments.end() ? fallback : *(found + 1);
}

/// In front, where a subcommand cannot take it for an argument of its own.
Arguments withDefault(Arguments arguments, const std::string& flag, const std::string& value) {
    if (std::find(arguments.begin(), arguments.end(), flag) == arguments.end()) {
        arguments.insert(arguments.begin(), {flag, value});
    }
    return arguments;
}

Arguments serverCommand(const std::string& dataDir, Arguments arguments) {
    arguments = withDefault(arguments, "--bind", "127.0.0.1");
    arguments = withDefault(arguments, "--port", "any");
    return program("snakeway-server", dataDir, withDefault(arguments, "--discovery", "off"));
}

Arguments pipeCommand(const std::string& dataDir, const std::string& address, Arguments arguments) {
    arguments.insert(arguments.begin(), {"pipe", address});
    return program("snakeway-cli", dataDir, arguments);
}

}  // namespace

int freePort() {
    // Below the ports that the system hands out, any of which another test's client may get at any time.
    std::uniform_int_distribution<std::uint16_t> ports(10000, 32000);
    std::random_device source;
    for (int attempt = 0; attempt < 100; ++attempt) {
        const std::uint16_t port = ports(source);
        const sockaddr_in address{
            .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const auto binds = [&](int type) {
            const int probe = socket(AF_INET, type | SOCK_CLOEXEC, 0);
            const bool bound = bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
            close(probe);
            return bound;
        };
        if (binds(SOCK_DGRAM) && binds(SOCK_STREAM)) {
            return port;
        }
    }
    throw std::runtime_error("no free port on loopback");
}

Arguments program(std::string_view name, const std::string& dataDir, const Arguments& arguments) {
    Arguments command = withDefault(withDefault(arguments, "--discovery", "loopback"), "--data-dir", dataDir);
    // First, so that a test's own seed overrides it.
    if (name != "snakeway-cli" && std::ranges::count(arguments, "--check-config") == 0) {
        command.insert(command.begin(), name == "snakeway" ? "--set=seed=1" : "--seed=1");
    }
    command.insert(command.begin(), programPath(name));
    return command;
}

TestServer::TestServer(const Arguments& arguments, const Environment& environment)
    : m_dataDir(valueOf(arguments, "--data-dir", m_folder.path())),
      m_process(serverCommand(m_dataDir, arguments), environment) {
    const std::string line = m_process.waitForLine("listening on");
    m_port = std::stoi(line.substr(line.rfind(':') + 1));
}

std::string TestServer::address() const {
    return "127.0.0.1:" + std::to_string(m_port);
}

Finished TestServer::ctl(const std::string& line) const {
    return run(program("snakeway-server", m_dataDir, {"--port", std::to_string(m_port), "ctl", line}));
}

Pipe::Pipe(const std::string& address, const Arguments& arguments, const Environment& environment)
    : m_process(pipeCommand(m_folder.path(), address, arguments), environment) {}

json Pipe::waitFor(std::string_view type, const Condition& condition, Patience patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    json last;
    while (std::chrono::steady_clock::now() < deadline) {
        const std::optional<std::string> line = m_process.readLine(patience);
        if (!line) {
            break;
        }
        json message = json::parse(*line);
        if (message.at("type") != type) {
            continue;
        }
        if (condition(message)) {
            return message;
        }
        last = std::move(message);
    }
    throw std::runtime_error("pipe printed no such " + std::string(type) + "; the last was " + last.dump() +
                             "\n--- errors\n" + m_process.errors());
}

json Pipe::waitForWorld(const Condition& condition, Patience patience) {
    return waitFor("world", condition, patience);
}

json Pipe::waitForPhase(std::string_view phase) {
    return waitForWorld([phase](const json& world) { return world.at("phase") == phase; });
}

json Pipe::freshWorld() {
    m_process.skipOutput();
    return waitForWorld([](const json&) { return true; });
}

json playerNamed(const json& world, std::string_view name) {
    for (const json& player : world.at("players")) {
        if (player.at("name") == name) {
            return player;
        }
    }
    return nullptr;
}

}  // namespace snakeway::e2e
