#include <csignal>

#include <gtest/gtest.h>

#include "tests/e2e/window/desktop.hpp"

namespace snakeway::e2e {
namespace {

void expectEnding(const Arguments& arguments, const Environment& environment, int status,
                  const std::string& cause) {
    const TempFolder folder;
    const Finished game = run(program("snakeway", folder.path(), arguments), environment);
    EXPECT_EQ(game.status, status) << game.errors;
    EXPECT_TRUE(contains(game.errors, cause)) << game.errors;
}

void expectFailure(Arguments arguments, const std::string& cause, Environment environment = {}) {
    const Display display;
    arguments.insert(arguments.end(), {"--size", "320x240"});
    environment.merge(display.environment());
    expectEnding(arguments, environment, 1, cause);
}

TEST(GameFailure, NoDisplay) {
    expectEnding({}, {{"DISPLAY", ""}}, 1, "DISPLAY is not set");
}

TEST(GameFailure, WrongUsageNeedsNoDisplay) {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--host", "--join", "127.0.0.1"}, "excludes"},
        {{"--join", "127.0.0.1:99999"}, "99999"},
        {{"--host", "--mode", "snek"}, "snake"},
        {{"--host", "--set", "match.secnds=5"}, "match.seconds"},
        {{"--name", " "}, "--name"},
        {{"--size", "5x5"}, "--size"},
    };
    for (const auto& [arguments, cause] : cases) {
        expectEnding(arguments, {{"DISPLAY", ""}}, 2, cause);
    }
}

TEST(GameFailure, ABusyPort) {
    const TestServer server;
    const std::string port = std::to_string(server.port());
    expectFailure({"--host", "--bind", "127.0.0.1", "--port", port}, port);
}

TEST(GameFailure, ASilentServer) {
    // Frozen, so that it answers nothing and no other test's server can take its port.
    TestServer server;
    server.process().signal(SIGSTOP);
    expectFailure({"--spectate", server.address()}, std::to_string(server.port()));
}

TEST(GameFailure, AWrongPassword) {
    const TestServer server({}, {{"SNAKEWAY_PASSWORD", "right"}});
    expectFailure({"--join", server.address()}, "password", {{"SNAKEWAY_PASSWORD", "wrong"}});
}

TEST(GameFailure, APasswordForAnOpenServer) {
    const TestServer server;
    expectFailure({"--join", server.address()}, "it is open", {{"SNAKEWAY_PASSWORD", "sesame"}});
}

TEST(GameFailure, AMissingReplay) {
    const TempFolder folder;
    expectFailure({"--replay", folder / "gone.swreplay"}, "gone.swreplay");
}

}  // namespace
}  // namespace snakeway::e2e
