#include <csignal>
#include <thread>

#include "e2e/server/driving.hpp"

namespace snakeway::e2e {
namespace {

/// The server on loopback, after a line of `sh` that ends by running "$@".
Arguments throughShell(const std::string& script, const TempFolder& data, int port) {
    Arguments command =
        program("snakeway-server", data.path(),
                {"--bind", "127.0.0.1", "--port", std::to_string(port), "--discovery", "off"});
    command.insert(command.begin(), {"sh", "-c", script, "sh"});
    return command;
}

TEST(ServerFlags, HelpNamesTheFlagsTheSettingsAndTheCommands) {
    const TempFolder data;
    const Finished help = runServer(data, {"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(
        mentions(help.output, {"--max-spectators", "--check-config", "match.seconds = 120", "scores"}));
    EXPECT_TRUE(mentions(runServer(data, {"ctl", "--help"}).output, {"ban WHO"}));
    EXPECT_TRUE(mentions(runServer(data, {"--version"}).output, {"snakeway-server", "protocol"}));
}

TEST(ServerFlags, CheckConfigPrintsWhatIsInForceAndReadsItBack) {
    const TempFolder data;
    const std::string file =
        data.write("a.toml", "\xEF\xBB\xBFmode = 'hunt'\r\nbots = 7\r\n[match]\r\nlives = 3\r\n");
    const Finished first = runServer(data,
                                     {"--bots", "2", "--config", file, "--set", "hunt.flee=true", "--set",
                                      "seed=5", "--auto-start", "--name", "Даша's", "--check-config"},
                                     {{"SNAKEWAY_PASSWORD", "sesame"}});
    EXPECT_EQ(first.status, 0) << first.errors;
    EXPECT_TRUE(
        mentions(first.output, {"mode = \"hunt\"", "\nbots = 2\n", "lives = 3", "flee = true", "seed = 5",
                                "auto_start = true", "name = \"Даша's\"", "discovery = \"loopback\""}));
    EXPECT_FALSE(mentions(first.output, {"sesame"}));
    EXPECT_EQ(runServer(data, {"--check-config", "--config", data.write("b.toml", first.output)}).output,
              first.output);
}

TEST(ServerFlags, WrongSettingsEndWithStatusTwoAndStoreNothing) {
    const TempFolder data;
    const TempFolder elsewhere;
    const std::string file = elsewhere.write("party.toml", "bots = 2\nmdoe = 'snake'\n");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--config", file}, file + ":2"}, {{"--mode", "golf"}, "highway or cup"},
        {{"--port", "70000"}, "65535"},    {{"--set", "match.second=1"}, "match.seconds"},
        {{"--nonsense"}, "--help"},        {{"ctl", "kik", "Ada"}, "kick"}};
    for (const auto& [arguments, expected] : cases) {
        const Finished result = runServer(data, arguments);
        EXPECT_EQ(result.status, 2) << expected;
        EXPECT_TRUE(mentions(result.errors, {expected}));
        EXPECT_EQ(result.output, "");
    }
    EXPECT_TRUE(filesIn(data.path()).empty());
}

TEST(ServerStart, ABusyPortFailsAndIsNamed) {
    const TestServer first;
    const TempFolder data;
    const Finished second = runServer(data, {"--bind", "127.0.0.1", "--port", std::to_string(first.port())});
    EXPECT_EQ(second.status, 1);
    EXPECT_TRUE(mentions(second.errors, {std::to_string(first.port())}));
}

TEST(ServerStart, TwoServersShareOutTheUsualPorts) {
    const TestServer first({"--port", "auto"});
    const TestServer second({"--port", "auto"});
    EXPECT_NE(first.port(), second.port());
    EXPECT_GE(std::min(first.port(), second.port()), 47800);
    EXPECT_LE(std::max(first.port(), second.port()), 47815);
}

TEST(ServerStart, APasswordGuardsTheServerAndIsWrittenNowhere) {
    const TempFolder home;
    TestServer server({"--password-file", home.write("password.txt", "open sesame\r\n")});
    EXPECT_TRUE(mentions(refusal(server, home, {{"SNAKEWAY_PASSWORD", "guess"}}), {"password"}));
    seat(server, "Ada", &home, {{"SNAKEWAY_PASSWORD", "open sesame"}});
    const std::string shown = order(server, "status") + order(server, "settings");
    EXPECT_EQ(server.process().stop(), 0);
    EXPECT_FALSE(mentions(shown + server.process().output() + server.process().errors(), {"sesame"}));
}

TEST(ServerStart, ServesWithNoStandardStreamsAtAll) {
    const TempFolder data;
    const int port = freePort();
    Process server(throughShell("exec \"$@\" <&- >&- 2>&-", data, port));
    ASSERT_TRUE(eventually([&] { return runServer(data, {"ctl", "status"}).status == 0; }));
    Pipe("127.0.0.1:" + std::to_string(port)).waitForPhase("countdown");
    EXPECT_EQ(runServer(data, {"ctl", "quit"}).status, 0);
    EXPECT_EQ(server.wait(), 0);
}

TEST(ServerLoop, PlaysAndStopsThoughNobodyReadsItsLog) {
    const TempFolder data;
    const int port = freePort();
    // A pipe that is open for reading and already full.
    const std::string script = "cd '" + data.path() +
                               "' && mkfifo log && exec 3<>log; "
                               "dd if=/dev/zero of=log bs=4096 count=1000 oflag=nonblock 2>/dev/null; "
                               "dd bs=4096 count=1 <&3 >/dev/null 2>&1; exec \"$@\" >&3";
    Process server(throughShell(script, data, port));
    ASSERT_TRUE(eventually([&] { return runServer(data, {"ctl", "status"}).status == 0; }));
    for (int line = 0; line < 25; ++line) {
        ASSERT_EQ(runServer(data, {"ctl", "say", std::string(200, 'a')}).status, 0);
    }
    Pipe("127.0.0.1:" + std::to_string(port)).waitForPhase("countdown");
    EXPECT_EQ(server.stop(), 0);
}

TEST(ServerLoop, SleepsWhileEmpty) {
    const TestServer server;
    EXPECT_EQ(statusOf(server)["ticks"], 0);
    seat(server, "Ada")->process().stop();
    ASSERT_GT(statusOf(server)["ticks"], 0);
    EXPECT_TRUE(eventually([&] {
        const json before = statusOf(server)["ticks"];
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        return statusOf(server)["ticks"] == before;
    }));
}

TEST(ServerLoop, GivesUpTheTimeThatItWasFrozen) {
    TestServer server;
    const auto ada = seat(server, "Ada");
    server.process().signal(SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    server.process().signal(SIGCONT);
    EXPECT_TRUE(eventually([&] { return statusOf(server)["skipped_ticks"] >= 55; }));
    EXPECT_GT(statusOf(server)["late_ticks"], 0);
    EXPECT_FALSE(ada->freshWorld()["you"].is_null());
}

TEST(ServerStop, EitherSignalTellsTheClients) {
    for (const int number : {SIGINT, SIGTERM}) {
        TestServer server;
        const auto ada = seat(server, "Ada");
        server.process().signal(number);
        EXPECT_EQ(server.process().wait(), 0);
        ada->process().waitForLine("has stopped");
        EXPECT_TRUE(filesIn(server.dataDir() + "/control").empty());
    }
}

}  // namespace
}  // namespace snakeway::e2e
