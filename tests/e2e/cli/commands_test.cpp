#include <csignal>

#include "protocol/link/greeting.hpp"
#include "system/net/address.hpp"
#include "system/net/udp_socket.hpp"
#include "system/os/random.hpp"
#include "tests/e2e/cli/cli.hpp"

namespace snakeway::e2e {
namespace {

TEST(CliUsage, WrongUsageIsStatusTwo) {
    expectRefusal(runCli({}), 2, {"subcommand", "--help"});
    expectRefusal(runCli({"replay"}), 2, {"subcommand"});
    expectRefusal(runCli({"list", "--discovery", "all"}), 2, {"--discovery", "loopback"});
    expectRefusal(runCli({"pipe"}), 2, {"ADDR"});
    expectRefusal(runCli({"pipe", "127.0.0.1:99999"}), 2, {"1 to 65535"});
    expectRefusal(runCli({"pipe", "127.0.0.1:9", "--password", "x"}), 2, {"--password"});
    expectRefusal(runCli({"pipe", "127.0.0.1:9", "--password-file", "/missing"}), 2, {"/missing"});
    expectRefusal(runCli({"bots", "127.0.0.1:9", "--count", "0", "--seconds", "1"}), 2, {"--count"});
    for (const char* seconds : {"-1", "nan", "inf", "soon"}) {
        expectRefusal(runCli({"bots", "127.0.0.1:9", "--count", "1", "--seconds", seconds}), 2,
                      {"--seconds"});
    }
}

TEST(CliUsage, CommonFlagsWorkBeforeAndAfterASubcommand) {
    for (const Arguments& arguments :
         {Arguments{"--version"}, {"pipe", "--version"}, {"replay", "info", "--version"}}) {
        const Finished version = runCli(arguments);
        EXPECT_EQ(version.status, 0);
        EXPECT_TRUE(contains(version.output, programVersion()));
    }
    EXPECT_TRUE(contains(runCli({"bots", "--help"}).output, "--light"));
    EXPECT_EQ(runCli({"list", "--json", "--discovery", "off", "--data-dir", "unused"}).output, "[]\n");
    EXPECT_EQ(runCli({"--discovery", "off", "list", "--json"}).output, "[]\n");
}

TEST(CliJoin, ASilentServerNamesTheAddressAndWhatToCheck) {
    const auto silent = UdpSocket::listen({.ip = kLoopbackIpv4});
    const Endpoint at = (*silent)->bound();
    expectRefusal(runCli({"pipe", formatEndpoint(at), "--seconds", "1"}), 1,
                  {formatEndpoint(at), "UDP port " + std::to_string(at.port), "firewall"});
}

TEST(CliJoin, OnlyTheRightPasswordGetsIn) {
    const TestServer server({}, {{"SNAKEWAY_PASSWORD", "open sesame"}});
    const Arguments pipe{"pipe", server.address(), "--seconds", "0"};
    expectRefusal(runCli(pipe), 1, {"needs a password", "SNAKEWAY_PASSWORD"});
    expectRefusal(runCli(pipe, {{"SNAKEWAY_PASSWORD", "open barley"}}), 1, {"Wrong password"});
    EXPECT_EQ(runCli(pipe, {{"SNAKEWAY_PASSWORD", "open sesame"}}).status, 0);

    const TempFolder folder;
    const Finished bots =
        runCli({"bots", server.address(), "--count", "2", "--seconds", "0", "--password-file",
                folder.write("password.txt", "\xEF\xBB\xBFopen sesame\r\n")});
    EXPECT_TRUE(contains(bots.output, "2 connected")) << bots.errors;
}

TEST(CliJoin, ATerminalIsAskedForThePasswordWithoutEcho) {
    const TestServer server({}, {{"SNAKEWAY_PASSWORD", "open sesame"}});
    const TempFolder data;
    Process terminal(
        through({"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"},
                program("snakeway-cli", data.path(), {"pipe", server.address(), "--seconds", "0"})));
    ASSERT_TRUE(eventually([&] { return contains(terminal.output(), "Password: "); }));
    terminal.writeLine("open sesame");
    EXPECT_FALSE(terminal.waitForLine(R"("type":"world")").empty());
    EXPECT_FALSE(contains(terminal.output(), "sesame"));
}

TEST(CliJoin, AFullServerSaysSo) {
    const TestServer server({"--max-players", "1", "--max-spectators", "1", "--bots", "0"});
    const Finished crowd = runCli({"bots", server.address(), "--count", "4", "--seconds", "0", "--json"});
    EXPECT_EQ(crowd.status, 1);
    EXPECT_EQ(json::parse(crowd.output).at("connected"), 2);
    EXPECT_TRUE(contains(crowd.errors, "2 of 4") && contains(crowd.errors, "is full")) << crowd.errors;

    Pipe player(server.address());
    waitForState(player, "connected");
    Pipe next(server.address());
    waitForState(next, "waiting");
    expectRefusal(runCli({"pipe", server.address()}), 1, {server.address(), "is full"});
}

TEST(CliJoin, AnotherVersionNamesBoth) {
    auto server = UdpSocket::listen({.ip = kLoopbackIpv4});
    Pipe pipe(formatEndpoint((*server)->bound()));
    ASSERT_TRUE(eventually([&] {
        (*server)->drain([&](const Endpoint& from, ByteView) {
            (*server)->send(from, writeGreeting({.step = GreetingStep::OtherVersion,
                                                 .version = kProtocolVersion + 1,
                                                 .release = "9.9.9"}));
        });
        return !pipe.process().running();
    }));
    expectRefusal({pipe.process().wait(), pipe.process().output(), pipe.process().errors()}, 1,
                  {"9.9.9", std::string(programVersion())});
}

TEST(CliJoin, MalformedDatagramsAreCountedAndPlayGoesOn) {
    const TestServer server;
    auto socket = UdpSocket::open();
    for (const std::size_t size : {0, 1, 8, 128, 1200, 1201, 9000}) {
        (*socket)->send({.ip = kLoopbackIpv4, .port = static_cast<std::uint16_t>(server.port())},
                        Bytes(size, 0xA5));
    }
    EXPECT_TRUE(eventually([&] { return statusOf(server).at("dropped") == 7; }));
    EXPECT_EQ(runCli({"pipe", server.address(), "--seconds", "0"}).status, 0);
}

TEST(CliList, ShowsAServerWithAnAddressThatWorks) {
    const std::string name = "\"Den\" {} " + std::to_string(freshNumber());
    const TestServer server(
        {"--discovery", "loopback", "--name", name, "--mode", "hunt", "--max-players", "9"});
    Pipe player(server.address());
    waitForState(player, "connected");
    // On a busy machine the answer can miss the one second for which `list` listens.
    json listed;
    ASSERT_TRUE(eventually([&] {
        listed = json::parse(runCli({"list", "--json"}).output);
        std::erase_if(listed.get_ref<json::array_t&>(),
                      [&](const json& entry) { return entry.at("name") != name; });
        return !listed.empty();
    }));
    ASSERT_EQ(listed.size(), 1U);
    EXPECT_EQ(json({listed[0]["address"], listed[0]["mode"], listed[0]["players"], listed[0]["max_players"],
                    listed[0]["version"], listed[0]["compatible"]}),
              json({server.address(), "hunt", 1, 9, programVersion(), true}));
    EXPECT_TRUE(eventually([&] { return contains(runCli({"list"}).output, name); }));
}

TEST(CliBots, PlayAndCountOnlyTheirSeconds) {
    const TestServer server({"--auto-start", "--mode", "hunt", "--bots", "0"});
    const TempFolder data;
    Process bots(
        program("snakeway-cli", data.path(),
                {"bots", server.address(), "--count", "3", "--warm-up", "1", "--seconds", "99", "--json"}));
    bots.waitForError("counting");
    Pipe watcher(server.address(), {"--spectate"});
    const json world = watcher.waitForWorld([](const json& seen) {
        return std::ranges::any_of(seen.at("players"),
                                   [](const json& player) { return player.at("score") > 0; });
    });
    EXPECT_EQ(world.at("players").size(), 3U);
    EXPECT_EQ(bots.stop(), 0);
    const json counts = json::parse(bots.output());
    EXPECT_EQ(counts.at("decode_errors"), 0);
    EXPECT_GT(counts.at("snapshots"), 0);

    const Finished onlyWarmedUp =
        runCli({"bots", server.address(), "--count", "1", "--warm-up", "0.5", "--seconds", "0", "--json"});
    EXPECT_EQ(json::parse(onlyWarmedUp.output).at("snapshots"), 0);
}

TEST(CliBots, RaiseTheOpenFileLimitOrSayThatTheyCannot) {
    const TestServer server({"--auto-start", "--mode", "snake"});
    const TempFolder data;
    const Arguments command = program("snakeway-cli", data.path(),
                                      {"bots", server.address(), "--count", "80", "--light", "--warm-up",
                                       "0.1", "--seconds", "99", "--json"});
    Process crowd(through({"prlimit", "--nofile=40:"}, command));
    crowd.waitForError("counting");
    const json before = statusOf(server);
    EXPECT_EQ(before.at("players"), 80);
    ASSERT_TRUE(eventually(
        [&] { return statusOf(server).at("snapshots") > before.at("snapshots").get<int>() + 80 * 60; }));
    EXPECT_EQ(crowd.stop(), 0);
    EXPECT_GT(json::parse(crowd.output()).at("snapshots"), 80);
    expectRefusal(run(through({"prlimit", "--nofile=40"}, command)), 1, {"limit is 40", "ulimit"});
}

TEST(CliPipe, SteersAndChatsAndSkipsBadLines) {
    const TestServer server({"--auto-start", "--mode", "hunt", "--bots", "0"});
    Pipe pipe(server.address(), {"--name", "Ada"});
    pipe.process().write("nonsense\n\r\n" + std::string(100'000, 'x') +
                         "\n{\"move\":[-1,1]}\r\n{\"chat\":\"gg\"}");
    pipe.process().closeInput();
    EXPECT_EQ(pipe.waitFor("chat", [](const json& chat) { return chat.at("from") == "Ada"; }).at("text"),
              "gg");
    pipe.waitForWorld([](const json& world) {
        const json hero = ownPlayer(world);
        return world.at("phase") == "playing" && hero.at("x") <= 16 &&
               hero.at("y") >= world.at("arena").at("height").get<int>() - 16;
    });
    pipe.process().signal(SIGINT);
    EXPECT_EQ(pipe.process().wait(), 0);
    const std::string errors = pipe.process().errors();
    EXPECT_TRUE(contains(errors, "line 1 is skipped") &&
                contains(errors, "line 3 is skipped: it is longer than 64 KiB"));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 2) << errors;
    const std::vector<json> worlds = linesOfType(pipe.process().output(), "world");
    EXPECT_TRUE(std::ranges::is_sorted(worlds, {}, [](const json& world) { return world.at("tick"); }));
}

TEST(CliPipe, TwoFromOneFolderAreTwoPlayersAndEachLeavesWhenItsOutputCloses) {
    const TestServer server({"--auto-start", "--bots", "0"});
    const TempFolder data;
    Pipe first(server.address(), {"--data-dir", data.path()});
    Pipe second(server.address(), {"--data-dir", data.path()});
    const auto hasPlayers = [](std::size_t count) {
        return [count](const json& world) { return world.at("players").size() == count; };
    };
    EXPECT_NE(first.waitForWorld(hasPlayers(2)).at("you"), second.waitForWorld(hasPlayers(2)).at("you"));
    second.process().closeOutput();
    EXPECT_EQ(second.process().wait(), 0);
    first.waitForWorld(hasPlayers(1));
}

TEST(CliPipe, ABotThatDoesNotReadCanStillPlayAndBeStopped) {
    const TestServer server({"--auto-start", "--mode", "snake", "--bots", "64"});
    const TempFolder data;
    Process deaf(through(withUnreadOutput(data / "unread"),
                         program("snakeway-cli", data.path(), {"pipe", server.address(), "--name", "Ada"})));
    Pipe watcher(server.address(), {"--spectate"});
    int worlds = 0;
    watcher.waitForWorld(
        [&](const json& world) { return !playerNamed(world, "Ada").is_null() && ++worlds > 30; });
    deaf.writeLine(R"({"chat":"still here"})");
    watcher.waitFor("chat", [](const json& chat) { return chat.at("text") == "still here"; });
    EXPECT_EQ(deaf.stop(), 0);
}

TEST(CliPipe, AKickIsAFailureWithItsReason) {
    const TestServer server;
    Pipe pipe(server.address(), {"--name", "Ada"});
    waitForState(pipe, "connected");
    ASSERT_EQ(server.ctl("kick Ada").status, 0);
    EXPECT_TRUE(contains(waitForState(pipe, "ended").at("text").get<std::string>(), "kicked"));
    EXPECT_EQ(pipe.process().wait(), 1);
}

TEST(CliPipe, TheExampleBotFindsFood) {
    // On a busy machine it turns late, misses, and comes round again.
    constexpr Patience kPatienceForALaggingBot = 4 * kPatience;
    const TestServer server(
        {"--auto-start", "--mode", "snake", "--bots", "0", "--seed", "1", "--set", "match.seconds=0"});
    const TempFolder data;
    const Process bot(
        {"python3", sourcePath("examples/greedy_snake.py"), server.address(), "--data-dir", data.path()},
        {{"PATH", programPath("") + ":" + std::getenv("PATH")}});
    Pipe watcher(server.address(), {"--spectate"});
    const json world = watcher.waitForWorld(
        [](const json& seen) {
            const json greedy = playerNamed(seen, "Greedy");
            return !greedy.is_null() && greedy.at("score") >= 2;
        },
        kPatienceForALaggingBot);
    EXPECT_TRUE(world.at("you").is_null());
    EXPECT_EQ(bot.errors(), "");
}

}  // namespace
}  // namespace snakeway::e2e
