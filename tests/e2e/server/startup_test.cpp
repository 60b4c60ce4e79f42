#include <csignal>
#include <thread>

#include "common/world/units.hpp"
#include "tests/e2e/server/driving.hpp"

namespace snakeway::e2e {
namespace {

/// For a server whose output cannot be read.
std::string addressFromCtl(const TempFolder& data) {
    Finished status;
    EXPECT_TRUE(
        eventually([&] { return (status = runServer(data, {"ctl", "status", "--json"})).status == 0; }));
    return json::parse(status.output).at("address");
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
    Process server(serverThrough({"sh", "-c", R"(exec "$@" <&- >&- 2>&-)", "sh"}, data));
    Pipe(addressFromCtl(data)).freshWorld();
    EXPECT_EQ(runServer(data, {"ctl", "quit"}).status, 0);
    EXPECT_EQ(server.wait(), 0);
}

TEST(ServerLoop, PlaysAndStopsThoughNobodyReadsItsLog) {
    const TempFolder data;
    // A pipe that is open for reading and already full.
    const std::string script =
        "cd \"$0\" && mkfifo log && exec 3<>log; "
        "dd if=/dev/zero of=log bs=4096 count=1000 oflag=nonblock 2>/dev/null; "
        "dd bs=4096 count=1 <&3 >/dev/null 2>&1; exec \"$@\" >&3";
    Process server(serverThrough({"sh", "-c", script, data.path()}, data));
    const std::string address = addressFromCtl(data);
    for (int line = 0; line < 25; ++line) {
        ASSERT_EQ(runServer(data, {"ctl", "say", std::string(200, 'a')}).status, 0);
    }
    Pipe(address).freshWorld();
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

TEST(ServerLoop, CarriesOnAfterAFreezeOfTenSecondsWithoutABurstOfDeaths) {
    using Clock = std::chrono::steady_clock;
    constexpr int kPlayers = 12;
    constexpr std::chrono::seconds kFreeze{10};
    TestServer server({"--auto-start", "--mode", "snake", "--bots", "0", "--set", "match.seconds=0"});
    const Process players(
        program("snakeway-cli", server.dataDir(),
                {"bots", server.address(), "--count", std::to_string(kPlayers), "--seconds", "600"}));
    Pipe watcher(server.address(), {"--spectate"});
    const auto allSteer = [](const json& world) {
        return std::ranges::count_if(world["players"],
                                     [](const json& player) { return player["away"] == false; }) == kPlayers;
    };
    watcher.waitForWorld([&](const json& world) { return world["phase"] == "playing" && allSteer(world); });

    const auto began = Clock::now();
    const std::int64_t ticksBefore = statusOf(server)["ticks"];
    server.process().signal(SIGSTOP);
    const std::string stat = "/proc/" + std::to_string(server.process().id()) + "/stat";
    ASSERT_TRUE(eventually([&] { return contains(readFile(stat), ") T "); }));
    std::this_thread::sleep_for(kFreeze);
    watcher.process().skipOutput();
    server.process().signal(SIGCONT);

    const std::int64_t thawed = watcher.waitForWorld([](const json&) { return true; })["tick"];
    int deaths = 0;
    for (json line{{"tick", thawed}}; line.value("tick", thawed) < thawed + 60;) {
        line = json::parse(watcher.process().readLine().value());
        deaths += line.value("kind", "") == "death" ? 1 : 0;
    }
    EXPECT_LT(deaths, kPlayers / 2);
    watcher.waitForWorld(allSteer);
    const json status = statusOf(server);
    const Tick awake = std::chrono::ceil<Tick>(Clock::now() - began - kFreeze);
    EXPECT_LE(status["ticks"].get<std::int64_t>() - ticksBefore, awake.count() + 12);
    EXPECT_GE(status["skipped_ticks"], 540);
    EXPECT_FALSE(mentions(server.process().output(), {"stopped answering"}));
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
