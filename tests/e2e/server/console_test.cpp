#include <csignal>
#include <filesystem>

#include "tests/e2e/server/driving.hpp"

namespace snakeway::e2e {
namespace {

TEST(ServerConsole, ReadsStandardInputAndOutlivesIt) {
    TestServer server({"--name", "Hall"});
    server.process().write("\r\nfrobnicate\r\nstatus\r\nbots 7");
    server.process().closeInput();
    server.process().waitForError("no command \"frobnicate\"");
    server.process().waitForLine("Hall on " + server.address());
    server.process().waitForLine("bots = 7");
    seat(server, "Ada")->waitForWorld([](const json& world) { return world["players"].size() == 7; });
}

TEST(ServerConsole, QuitTellsTheClientsWhy) {
    TestServer server;
    const auto ada = seat(server, "Ada");
    EXPECT_EQ(order(server, "quit pizza is here"), "Stopping.\n");
    EXPECT_EQ(server.process().wait(), 0);
    ada->process().waitForLine("pizza is here");
}

TEST(ServerConsole, StatusShowsTickTimeAndEachClient) {
    const TestServer server({"--mode", "snake"});
    const auto ada = seat(server, "Ada");
    Pipe watcher(server.address(), {"--spectate", "--name", "Eve"});
    watcher.freshWorld();
    EXPECT_TRUE(mentions(order(server, "status"),
                         {"snake", "1 of 256", "1 watching", "tick time", "ping loss", "Ada", "Eve"}));
    EXPECT_TRUE(eventually([&] { return statusOf(server)["clients"][0]["ping_ms"] > 0; }));
    EXPECT_GT(statusOf(server)["tick_us"]["max"], 0);
}

TEST(ServerConsole, SteersTheMatch) {
    const TestServer server({"--mode", "snake", "--auto-start"});
    EXPECT_EQ(server.ctl("resume").status, 1);
    const auto ada = seat(server, "Ada");
    order(server, "mode hunt");
    ada->waitForWorld(
        [](const json& world) { return world["mode"] == "hunt" && world["phase"] == "playing"; });

    order(server, "pause");
    const json paused = ada->waitForWorld([](const json& world) { return world["paused"] == true; });
    const json later =
        ada->waitForWorld([&](const json& world) { return world["tick"] > paused["tick"].get<int>() + 20; });
    // Not all of a player stands still: on a slow machine Ada may be away for a moment.
    const auto placesIn = [](const json& world) {
        json places;
        for (const json& player : world["players"]) {
            places.push_back({player["x"], player["y"]});
        }
        return places;
    };
    EXPECT_EQ(placesIn(later), placesIn(paused));
    order(server, "resume");
    ada->waitForWorld([&](const json& world) { return placesIn(world) != placesIn(paused); });

    order(server, "set match.seconds=45");
    order(server, "bots hard");
    EXPECT_TRUE(mentions(order(server, "settings"), {"seconds = 45", "bot_level = \"hard\""}));
    order(server, "restart");
    ada->waitForWorld([&](const json& world) { return world["match"] > paused["match"]; });
    order(server, "bots 0");
    ada->waitForWorld([](const json& world) { return world["players"].size() == 1; });
}

TEST(ServerConsole, AWrongValueChangesNothing) {
    const TestServer server;
    const std::string before = order(server, "settings");
    for (const char* line :
         {"mode golf", "bots -1", "set port 5", "set bot 1", "set bots", "kick Nobody", "unban Ada"}) {
        const Finished result = server.ctl(line);
        EXPECT_NE(result.status, 0) << line;
        EXPECT_NE(result.errors, "") << line;
    }
    EXPECT_EQ(order(server, "settings"), before);
}

TEST(ServerConsole, ChangesTheModeOfASleepingServer) {
    const TestServer server;
    order(server, "mode racer");
    EXPECT_EQ(statusOf(server)["mode"], "racer");
}

TEST(ServerConsole, ModeratesChatAndNames) {
    TestServer server;
    const auto ada = seat(server, "Ada L");
    const auto ben = seat(server, "Ben");
    order(server, "mute Ada L");
    ada->process().writeLine(R"({"chat":"unheard"})");
    waitForChat(*ada, "muted");
    order(server, "unmute Ada L");
    order(server, "chat off");
    ada->process().writeLine(R"({"chat":"unheard"})");
    waitForChat(*ada, "chat off");
    order(server, "chat on");
    order(server, "rename Ada L 小明");
    ada->process().writeLine(R"({"chat":"heard"})");
    EXPECT_EQ(ben->waitFor("chat", [](const json& line) { return line["text"] == "heard"; })["from"], "小明");
    order(server, "say last round");
    waitForChat(*ben, "last round");
    EXPECT_FALSE(mentions(ben->process().output(), {"unheard"}));
}

TEST(ServerConsole, WhatAPlayerTypesIsOnlyEverText) {
    TestServer server;
    const auto ada = seat(server, "{}%n\x1b[2J");
    for (const char* text : {"quit", "/quit", R"({0} %s\u001b[31m\nforged)"}) {
        ada->process().writeLine(std::string(R"({"chat":")") + text + "\"}");
    }
    EXPECT_TRUE(mentions(server.process().waitForLine("forged"), {"chat: <{}%n", "{0} %s"}));
    EXPECT_FALSE(mentions(server.process().output() + order(server, "status"), {"\x1b"}));
}

TEST(ServerConsole, AKickedPlayerIsToldWhyAndMustWait) {
    const TestServer server;
    const TempFolder home;
    const auto ada = seat(server, "Ada", &home);
    order(server, "kick " + statusOf(server)["clients"][0]["id"].dump() + " too loud");
    EXPECT_TRUE(mentions(dismissal(*ada), {"kicked", "too loud"}));
    Pipe again(server.address(), {"--name", "Ada", "--data-dir", home.path()});
    EXPECT_TRUE(mentions(dismissal(again), {"kicked", "15 seconds"}));
}

TEST(ServerConsole, ABanSparesOthersAtTheAddressUnlessAsked) {
    const TestServer server;
    const TempFolder adasHome;
    const TempFolder newcomersHome;
    const auto ada = seat(server, "Ada", &adasHome);
    const auto ben = seat(server, "Ben");
    order(server, "ban Ada");
    EXPECT_TRUE(mentions(dismissal(*ada), {"banned"}));
    EXPECT_TRUE(mentions(refusal(server, adasHome), {"banned"}));
    const auto cat = seat(server, "Cat");
    EXPECT_EQ(statusOf(server)["players"], 2);

    order(server, "ban-address Ben");
    EXPECT_TRUE(mentions(dismissal(*cat), {"banned"}));
    EXPECT_TRUE(mentions(refusal(server, newcomersHome), {"banned"}));
    EXPECT_TRUE(mentions(order(server, "bans"), {"Ada", "Ben", "everyone at 127.0.0.1"}));
    order(server, "unban 127.0.0.1");
    order(server, "unban ada");
    seat(server, "Ada", &adasHome);
}

TEST(ServerModeration, APlayerWhoseLinkIsLostCanBeKickedOrBanned) {
    TestServer server({"--bots", "0"});
    const TempFolder bensHome;
    seat(server, "Ada");
    seat(server, "Ben", &bensHome);
    ASSERT_TRUE(eventually([&] { return statusOf(server)["held"].size() == 2; }));
    EXPECT_TRUE(mentions(order(server, "status"), {"held", "Ada", "Ben"}));
    order(server, "mute Ada");
    EXPECT_EQ(statusOf(server)["held"][0]["muted"], true);
    order(server, "kick Ada");
    order(server, "ban Ben");
    EXPECT_EQ(statusOf(server)["players"], 0);
    EXPECT_TRUE(mentions(refusal(server, bensHome), {"banned"}));
}

TEST(ServerControl, OnlyTheOwnerCanOpenTheSocket) {
    namespace fs = std::filesystem;
    const TempFolder data;
    fs::create_directory(data / "control");
    fs::permissions(data / "control", fs::perms::all);
    const TestServer server({"--data-dir", data.path()});
    EXPECT_EQ(fs::status(data / "control").permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(filesIn(data / "control").at(0)).permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST(ServerControl, FindsItsServerAmongSeveralAndPastACrashedOne) {
    const TempFolder data;
    EXPECT_TRUE(mentions(runServer(data, {"ctl", "status"}).errors, {"No server", data.path()}));
    const TestServer hall({"--data-dir", data.path(), "--name", "Hall"});
    TestServer attic({"--data-dir", data.path(), "--name", "Attic"});
    const Finished unsure = runServer(data, {"ctl", "quit"});
    EXPECT_EQ(unsure.status, 1);
    EXPECT_TRUE(mentions(unsure.errors, {std::to_string(hall.port()), std::to_string(attic.port())}));
    const Finished chosen =
        runServer(data, {"ctl", "status", "--json", "--port", std::to_string(attic.port())});
    EXPECT_EQ(json::parse(chosen.output)["name"], "Attic");

    attic.process().signal(SIGKILL);
    attic.process().wait();
    EXPECT_TRUE(mentions(runServer(data, {"ctl", "status"}).output, {"Hall"}));
    EXPECT_EQ(filesIn(data / "control").size(), 1U);
}

TEST(ServerControl, WorksInAFolderTooDeepForASocketsAddress) {
    const TempFolder data;
    const TestServer server({"--data-dir", data / ("Cường's games/" + std::string(200, 'd'))});
    EXPECT_EQ(statusOf(server)["address"], server.address());
}

}  // namespace
}  // namespace snakeway::e2e
