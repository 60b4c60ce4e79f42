#include <csignal>

#include "common/match/standings.hpp"
#include "tests/e2e/server/driving.hpp"

namespace snakeway::e2e {
namespace {

Arguments shortMatch(const std::string& dataDir, const std::string& mode) {
    return {"--data-dir", dataDir, "--mode", mode, "--auto-start", "--set", "match.seconds=1"};
}

/// The match that is under way keeps its length. However slow the test is, no other then ends.
void makeLaterMatchesEndless(const TestServer& server) {
    order(server, "set match.seconds 0");
}

json storedScores(const TempFolder& data) {
    // A server that is writing to a slow disk can keep the file locked for longer than `scores` waits.
    Finished scores;
    EXPECT_TRUE(eventually([&] { return (scores = runServer(data, {"scores", "--json"})).status == 0; }))
        << scores.errors;
    return json::parse(scores.output);
}

TEST(ServerStorage, ScoresBansCupsAndTheRecordingSurviveAKill) {
    const TempFolder data;
    const TempFolder bensHome;
    TestServer server(shortMatch(data.path(), "cup"));
    const auto ada = seat(server, "Ada");
    makeLaterMatchesEndless(server);
    const json results = ada->waitForPhase("results");
    ASSERT_TRUE(eventually([&] { return !storedScores(data)["cups"].empty(); }));
    const auto ben = seat(server, "Ben", &bensHome);
    if (contains(order(server, "ban Ben"), "not saved yet")) {
        server.process().waitForError("saved again");
    }
    server.process().signal(SIGKILL);
    server.process().wait();

    const json stored = storedScores(data);
    ASSERT_EQ(stored["scores"].size(), 1U) << stored;
    EXPECT_EQ(stored["scores"][0]["mode"], results["mode"]);
    EXPECT_EQ(stored["scores"][0]["name"], "Ada");
    EXPECT_EQ(stored["scores"][0]["score"], playerNamed(results, "Ada")["score"]);
    EXPECT_EQ(stored["cups"][0]["rounds_played"], 1);
    EXPECT_EQ(stored["cups"][0]["standings"].size(), 4U);
    EXPECT_GT(stored["cups"][0]["standings"][0]["points"], 0);
    const Finished replay =
        run(program("snakeway-cli", data.path(), {"replay", "dump", filesIn(data / "replays").at(0)}));
    EXPECT_TRUE(mentions(replay.output, {"\"Ada\""}));

    const TestServer again({"--data-dir", data.path()});
    EXPECT_TRUE(mentions(refusal(again, bensHome), {"banned"}));
    EXPECT_TRUE(mentions(order(again, "scores"), {"Ada", "after 1 of 4 rounds"}));
}

TEST(ServerStorage, ACupGoesOnAfterAKillWithItsPoints) {
    const TempFolder data;
    Arguments arguments = shortMatch(data.path(), "cup");
    arguments.insert(arguments.end(), {"--bots", "2", "--port", std::to_string(freePort())});
    const auto pointsAfter = [&](int rounds) {
        json cups;
        EXPECT_TRUE(eventually([&] {
            cups = storedScores(data)["cups"];
            return !cups.empty() && cups[0]["rounds_played"] == rounds;
        }));
        EXPECT_EQ(cups.size(), 1U);
        return playerNamed({{"players", cups[0]["standings"]}}, "Ada")["points"].get<int>();
    };
    TestServer server(arguments);
    const auto ada = seat(server, "Ada");
    makeLaterMatchesEndless(server);
    const int first = pointsAfter(1);
    server.process().signal(SIGKILL);
    server.process().wait();

    // Ada's client comes back by itself.
    const TestServer again(arguments);
    const json results = ada->waitForWorld(
        [](const json& world) { return world["mode"] == "racer" && world["phase"] == "results"; });
    makeLaterMatchesEndless(again);
    const int place = playerNamed(results, "Ada")["place"];
    EXPECT_GT(first, 0);
    EXPECT_EQ(pointsAfter(2), first + cupPointsFor(place, 2));
}

TEST(ServerStorage, ANewCupAMuteAndARenameSurviveTheServer) {
    const TempFolder data;
    const TempFolder adasHome;
    {
        TestServer server(shortMatch(data.path(), "cup"));
        const auto ada = seat(server, "Ada", &adasHome);
        makeLaterMatchesEndless(server);
        ada->waitForPhase("results");
        for (const char* command : {"new-cup", "mute Ada", "rename Ada Quiet"}) {
            order(server, command);
        }
        server.process().signal(SIGKILL);
        server.process().wait();
    }
    const TestServer again({"--data-dir", data.path(), "--mode", "cup", "--auto-start"});
    const auto ada = seat(again, "Ada", &adasHome);
    ada->waitForPhase("playing");
    const json status = json::parse(order(again, "status --json"));
    EXPECT_EQ(status["cup_round"], 1);
    EXPECT_EQ(status["clients"][0]["muted"], true);
    EXPECT_EQ(status["clients"][0]["name"], "Quiet");
}

TEST(ServerStorage, OurBotsSetNoScoreAndAHostCanRemoveOne) {
    const TempFolder data;
    const TestServer server({"--data-dir", data.path(), "--mode", "racer", "--set", "hold_lobby=true",
                             "--set", "match.seconds=1"});
    const Process bots(
        program("snakeway-cli", data.path(), {"bots", server.address(), "--count", "3", "--seconds", "120"}));
    const auto ada = seat(server, "Ada");
    ASSERT_TRUE(eventually([&] { return json::parse(order(server, "status --json"))["players"] == 4; }));
    order(server, "restart");
    ASSERT_TRUE(eventually([&] { return !storedScores(data)["scores"].empty(); }));
    const json scores = storedScores(data)["scores"];
    ASSERT_EQ(scores.size(), 1U);
    EXPECT_EQ(scores[0]["rules"], "party seconds=1");
    EXPECT_TRUE(mentions(order(server, "remove-score Ada"), {"Removed Ada"}));
    EXPECT_TRUE(storedScores(data)["scores"].empty());
}

TEST(ServerStorage, RecordingCanBeSwitchedOff) {
    const TestServer server({"--auto-start", "--set", "replays.record=false"});
    seat(server, "Ada")->waitForPhase("playing");
    EXPECT_TRUE(filesIn(server.dataDir() + "/replays").empty());
}

TEST(ServerStorage, ServersShareAFolder) {
    const TempFolder data;
    const TempFolder adasHome;
    const TestServer hall(shortMatch(data.path(), "snake"));
    const TestServer attic(shortMatch(data.path(), "racer"));
    const auto ada = seat(hall, "Ada", &adasHome);
    const auto ben = seat(attic, "Ben");
    ASSERT_TRUE(eventually([&] { return storedScores(data)["scores"].size() == 2; }));
    EXPECT_TRUE(eventually([&] { return filesIn(data / "replays").size() >= 2; }));
    order(hall, "ban Ada");
    ASSERT_TRUE(eventually([&] { return contains(order(attic, "bans"), "Ada"); }));
    EXPECT_TRUE(mentions(refusal(attic, adasHome), {"banned"}));
}

TEST(ServerStorage, ScoresPrintsAFileOfSchemaOne) {
    const TempFolder data;
    EXPECT_EQ(runServer(data, {"scores"}).output, "No scores yet.\n");
    data.write("scores.db", readFile(sourcePath("tests/server/shell/schema-1.db")));
    EXPECT_TRUE(mentions(runServer(data, {"scores"}).output,
                         {"snake (0.1.0)\n   1. 小明", "57", "highway", "cup on Hall"}));

    data.write("scores.db", std::string(5000, 'x'));
    const Finished damaged = runServer(data, {"scores"});
    EXPECT_EQ(damaged.status, 1);
    EXPECT_TRUE(mentions(damaged.errors, {data / "scores.db", "not a database"}));
}

/// Plays on a small disk of the test's own, which the parameter spoils first.
class SpoiledDisk : public testing::TestWithParam<const char*> {};

TEST_P(SpoiledDisk, IsReportedAndTheMatchGoesOn) {
    const TempFolder data;
    const Arguments onOwnDisk{
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        std::string("mount -t tmpfs -o size=16k none \"$0\" && ") + GetParam() + " && exec \"$@\"",
        data.path()};
    if (const Finished trial = run(onOwnDisk); trial.status != 0) {
        GTEST_SKIP() << "cannot mount in a namespace here: " << trial.errors;
    }
    Process server(serverThrough(onOwnDisk, data, shortMatch(data.path(), "snake")));
    Pipe ada(addressOf(server), {"--name", "Ada"});
    ada.waitForPhase("results");
    server.waitForError("scores.db");
    server.waitForError("replays");
    server.writeLine("scores");
    server.waitForLine("   1. Ada");
    server.writeLine("restart");
    ada.waitForWorld([](const json& world) { return world["match"] > 1; });
    server.writeLine("ban Ada");
    server.waitForLine("not saved yet");
    EXPECT_TRUE(mentions(dismissal(ada), {"banned"}));
    EXPECT_EQ(server.stop(), 0);
}

INSTANTIATE_TEST_SUITE_P(ServerStorage, SpoiledDisk,
                         testing::Values("head -c 16384 /dev/zero >\"$0/filler\"",
                                         "mount -o remount,ro,bind \"$0\""),
                         [](const auto& disk) { return disk.index == 0 ? "Full" : "ReadOnly"; });

}  // namespace
}  // namespace snakeway::e2e
