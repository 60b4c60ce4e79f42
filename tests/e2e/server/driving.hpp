#pragma once

#include <nlohmann/json.hpp>

#include "tests/e2e/harness/expect.hpp"
#include "tests/e2e/harness/programs.hpp"

namespace snakeway::e2e {

using nlohmann::json;

/// `command`, as the last arguments of `launcher`.
inline Arguments through(Arguments launcher, const Arguments& command) {
    launcher.insert(launcher.end(), command.begin(), command.end());
    return launcher;
}

/// The answer to a command that must succeed.
inline std::string order(const TestServer& server, const std::string& line) {
    const Finished result = server.ctl(line);
    EXPECT_EQ(result.status, 0) << line << ": " << result.errors;
    return result.output;
}

inline json statusOf(const TestServer& server) {
    return json::parse(order(server, "status --json"));
}

inline Finished runServer(const TempFolder& data, const Arguments& arguments,
                          const Environment& environment = {}) {
    return run(program("snakeway-server", data.path(), arguments), environment);
}

/// The server on any port of loopback, started by `launcher`, which must end by running its arguments.
inline Arguments serverThrough(const Arguments& launcher, const TempFolder& data, Arguments arguments = {}) {
    arguments.insert(arguments.end(), {"--bind", "127.0.0.1", "--port", "any", "--discovery", "off"});
    return through(launcher, program("snakeway-server", data.path(), arguments));
}

/// What a server that has just been started says that it listens on.
inline std::string addressOf(Process& server) {
    const std::string line = server.waitForLine("listening on");
    return line.substr(line.rfind(' ') + 1);
}

/// A player who is in the server's world. The same `home` is the same player.
inline std::unique_ptr<Pipe> seat(const TestServer& server, const std::string& name,
                                  const TempFolder* home = nullptr, const Environment& environment = {}) {
    Arguments arguments{"--name", name};
    if (home != nullptr) {
        arguments.insert(arguments.end(), {"--data-dir", home->path()});
    }
    auto pipe = std::make_unique<Pipe>(server.address(), arguments, environment);
    pipe->waitForWorld([](const json& world) { return !world.at("you").is_null(); });
    return pipe;
}

/// The error of a client that the server ended or refused.
inline std::string dismissal(Pipe& pipe) {
    EXPECT_EQ(pipe.process().wait(), 1);
    return pipe.process().errors();
}

inline std::string refusal(const TestServer& server, const TempFolder& home,
                           const Environment& environment = {}) {
    Pipe pipe(server.address(), {"--data-dir", home.path()}, environment);
    return dismissal(pipe);
}

inline void waitForChat(Pipe& pipe, std::string_view part) {
    pipe.waitFor("chat",
                 [part](const json& line) { return contains(line.at("text").get<std::string>(), part); });
}

}  // namespace snakeway::e2e
