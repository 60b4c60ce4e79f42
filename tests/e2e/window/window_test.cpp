#include <csignal>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/e2e/harness/lan.hpp"
#include "tests/e2e/window/desktop.hpp"

namespace snakeway::e2e {
namespace {

using nlohmann::json;

/// Snakes that nothing can kill but each other, in a match that never ends.
Arguments endlessSnake(Arguments arguments) {
    arguments.insert(arguments.end(), {"--mode", "snake", "--bots", "0", "--set", "snake.wrap=true", "--set",
                                       "match.seconds=0"});
    return arguments;
}

/// "Up", or empty if the player has no snake just now.
std::string headingOf(const json& world, const std::string& name) {
    const json player = playerNamed(world, name);
    if (world["phase"] != "playing" || player.is_null() || !player["alive"]) {
        return "";
    }
    const int dx = player["body"][0][0].get<int>() - player["body"][1][0].get<int>();
    const int dy = player["body"][0][1].get<int>() - player["body"][1][1].get<int>();
    return dx == 1 ? "Right" : dx == -1 ? "Left" : dy == 1 ? "Down" : dy == -1 ? "Up" : "";
}

/// Takes a snake all the way round, which it would never do by itself. `steer` is asked again if a
/// collision undoes it.
void expectFullCircle(Pipe& pipe, const std::string& name,
                      const std::function<void(const std::string&)>& steer) {
    const std::map<std::string, std::string> clockwise{
        {"Up", "Right"}, {"Right", "Down"}, {"Down", "Left"}, {"Left", "Up"}};
    const auto heading = [&] {
        pipe.freshWorld();
        return headingOf(
            pipe.waitForWorld([&](const json& world) { return !headingOf(world, name).empty(); }), name);
    };
    std::string last = heading();
    std::string headings = last;
    int turns = 0;
    EXPECT_TRUE(eventually([&] {
        steer(clockwise.at(last));
        const std::string now = heading();
        turns = now == last ? turns : now == clockwise.at(last) ? turns + 1 : 0;
        headings += now == last ? "" : " " + now;
        last = now;
        return turns == 4;
    })) << name
        << " went " << headings << ", and the world is " << pipe.freshWorld();
}

int watchersOf(const TestServer& server) {
    return json::parse(server.ctl("status --json").output)["spectators"];
}

bool isSeated(const TestServer& server, const std::string& name) {
    const json status = json::parse(server.ctl("status --json").output);
    return std::ranges::any_of(status.at("clients"), [&](const json& client) {
        return client.at("name") == name && !client.at("seats").empty();
    });
}

/// The game starts its server some time after the key is pressed.
bool startsListening(const GameWindow& game, const std::string& port) {
    return eventually([&] {
        return run(program("snakeway-server", game.folder().path(), {"--port", port, "ctl", "status"}))
                   .status == 0;
    });
}

TEST(Window, TwoPlayersSteerAndASpectatorWatches) {
    const Display display;
    TestServer server(endlessSnake({"--auto-start"}));
    GameWindow ada(display, {"--join", server.address(), "--name", "Ada"});
    GameWindow ming(display, {"--join", server.address(), "--name", "小明"});
    GameWindow watcher(display, {"--spectate", server.address()});
    EXPECT_TRUE(eventually([&] { return watchersOf(server) == 1; }));
    Pipe pipe(server.address(), {"--spectate"});

    expectFullCircle(pipe, "Ada", [&](const std::string& key) { ada.press({key}); });
    const std::map<std::string, std::string> letters{
        {"Up", "w"}, {"Right", "d"}, {"Down", "s"}, {"Left", "a"}};
    expectFullCircle(pipe, "小明", [&](const std::string& way) { ming.press({letters.at(way)}); });
    EXPECT_EQ(pipe.freshWorld()["players"].size(), 2U);

    watcher.press({"t"});
    watcher.type("nice turn");
    watcher.press({"Return"});
    pipe.waitFor("chat", [](const json& line) { return line["text"] == "nice turn"; });
    EXPECT_TRUE(watcher.changesFrom(watcher.picture()));

    ada.process().signal(SIGINT);
    EXPECT_EQ(ada.process().wait(), 0);
    pipe.waitForWorld([](const json& world) { return playerNamed(world, "Ada").is_null(); });
    EXPECT_EQ(ming.process().stop(), 0);
    EXPECT_EQ(watcher.process().stop(), 0);
    EXPECT_EQ(ada.process().errors() + ming.process().errors() + watcher.process().errors(), "");
}

TEST(Window, EnterAloneHostsAMatchAndASwipeSteers) {
    const Display display;
    const std::string port = std::to_string(freePort());
    GameWindow host(display, endlessSnake({"--bind", "127.0.0.1", "--port", port, "--discovery", "off"}));
    host.press({"Return", "Return", "Return"});
    ASSERT_TRUE(startsListening(host, port));
    Pipe pipe("127.0.0.1:" + port, {"--spectate"});
    expectFullCircle(pipe, "Pat", [&](const std::string& way) {
        host.drag(480, 400,
                  480 + (way == "Right"  ? 90
                         : way == "Left" ? -90
                                         : 0),
                  400 + (way == "Down" ? 90
                         : way == "Up" ? -90
                                       : 0));
    });
    EXPECT_EQ(host.process().stop(), 0);
}

TEST(Window, AHostedCupGoesOnAfterAKill) {
    const Display display;
    const TempFolder data;
    const std::string port = std::to_string(freePort());
    const Arguments host{"--host",
                         "--mode",
                         "cup",
                         "--bind",
                         "127.0.0.1",
                         "--port",
                         port,
                         "--discovery",
                         "off",
                         "--data-dir",
                         data.path(),
                         "--set",
                         "match.seconds=1",
                         "--set",
                         "match.break_seconds=600"};
    const auto ask = [&](const Arguments& arguments) {
        return json::parse(run(program("snakeway-server", data.path(), arguments)).output, nullptr, false);
    };
    GameWindow first(display, host);
    ASSERT_TRUE(eventually([&] {
        const json scores = ask({"scores", "--json"});
        return scores.is_object() && !scores["cups"].empty();
    }));
    first.process().signal(SIGKILL);
    first.process().wait();

    const GameWindow second(display, host);
    json status;
    ASSERT_TRUE(eventually([&] {
        status = ask({"ctl", "status", "--json"});
        return status.is_object() && status["phase"] != "lobby";
    }));
    EXPECT_EQ(status["cup_round"], 2);
}

TEST(Window, AClickWatchesAGameFromTheListAndAnotherJoinsIt) {
    // On the machine's own loopback, the list would hold other tests' servers too.
    if (const auto reason = leaveTheNetwork()) {
        GTEST_SKIP() << *reason;
    }
    const Display display;
    const TestServer server({"--discovery", "loopback"});
    const GameWindow watcher(display, {"--name", "Wendy"});
    ASSERT_TRUE(eventually([&] {
        watcher.click(870, 322);
        return watchersOf(server) == 1;
    }));
    EXPECT_FALSE(isSeated(server, "Wendy"));

    const GameWindow player(display, {"--name", "Paul"});
    EXPECT_TRUE(eventually([&] {
        player.click(780, 322);
        return isSeated(server, "Paul");
    }));
    EXPECT_EQ(watchersOf(server), 1);
}

TEST(Window, AsksBeforeItJoinsAnOpenServerWithAPassword) {
    const Display display;
    TestServer server;
    GameWindow game(display, {"--discovery", "off"}, {{"SNAKEWAY_PASSWORD", "sesame"}});
    game.press({"Down", "Return"});
    game.type("http://" + server.address());
    game.press({"Return"});
    ASSERT_TRUE(game.comesToRest());
    EXPECT_FALSE(contains(server.process().output(), "Pat"));
    game.press({"Right", "Return"});
    server.process().waitForLine("Pat");
}

TEST(Window, HostsWithAPasswordAndSaysSo) {
    const Display display;
    const std::string port = std::to_string(freePort());
    const Environment password{{"SNAKEWAY_PASSWORD", "sesame"}};
    GameWindow host(display, {"--host", "--bind", "127.0.0.1", "--port", port, "--discovery", "off"},
                    password);
    host.process().waitForLine("It is locked");
    Pipe pipe("127.0.0.1:" + port, {"--spectate"}, password);
    pipe.waitForWorld([](const json& world) { return !playerNamed(world, "Pat").is_null(); });
}

TEST(Window, PlaysSoloWhateverPasswordIsSet) {
    const Display display;
    for (const char* password : {"sesame", " "}) {
        const GameWindow game(display, {"--discovery", "off"}, {{"SNAKEWAY_PASSWORD", password}});
        game.press({"Down", "Down", "Return", "Return"});
        EXPECT_TRUE(eventually([&] { return !filesIn(game.folder() / "replays").empty(); }));
    }
}

TEST(Window, JoinsByATypedAddressAndPassword) {
    const Display display;
    const TestServer server({}, {{"SNAKEWAY_PASSWORD", "open Sesame!"}});
    GameWindow game(display, {"--discovery", "off"});
    game.press({"Down", "Return"});
    game.type(server.address());
    game.press({"Return"});
    EXPECT_TRUE(game.comesToRest());
    EXPECT_FALSE(isSeated(server, "Pat"));
    game.type("open Sesame!");
    game.press({"Return"});
    EXPECT_TRUE(eventually([&] { return isSeated(server, "Pat"); }));
    EXPECT_TRUE(
        eventually([&] { return contains(readFile(game.folder() / "remembered.toml"), server.address()); }));
}

TEST(Window, AReboundKeyIsKeptAndSteersTheNextTime) {
    const Display display;
    GameWindow first(display, {"--discovery", "off"});
    first.click(180, 575);
    first.press({"Down", "Return", "Return", "z"});
    EXPECT_TRUE(
        eventually([&] { return contains(readFile(first.folder() / "settings.toml"), "up = \"Z\""); }));
    EXPECT_EQ(first.process().stop(), 0);

    TestServer server(endlessSnake({"--auto-start"}));
    Pipe pipe(server.address(), {"--spectate"});
    GameWindow second(display, {"--join", server.address(), "--data-dir", first.folder().path()});
    expectFullCircle(pipe, "Pat", [&](const std::string& way) { second.press({way == "Up" ? "z" : way}); });
}

TEST(Window, TheReplayViewerPausesStepsAndSeeks) {
    const Display display;
    GameWindow viewer(display, {"--replay", samplePath("0.1.0/highway.swreplay")});
    const auto after = [&](const Arguments& keys) {
        viewer.press(keys);
        EXPECT_TRUE(viewer.comesToRest());
        return viewer.picture();
    };
    // The whole road, so that the picture depends on the moment alone.
    const std::string start = after({"space", "3", "Home"});
    const std::string later = after({"Right", "Right"});
    EXPECT_NE(later, start);
    EXPECT_NE(after({"period"}), later);
    EXPECT_EQ(after({"comma"}), later);
    EXPECT_EQ(after({"Left", "Left"}), start);

    viewer.click(480, 640);
    EXPECT_TRUE(viewer.changesFrom(start));
    EXPECT_EQ(after({"Home"}), start);
    viewer.press({"Right", "Right", "space"});
    for (int change = 0; change < 5; ++change) {
        EXPECT_TRUE(viewer.changesFrom(viewer.picture())) << "It plays on";
    }
    viewer.press({"Escape", "Escape", "Return"});
    EXPECT_EQ(viewer.process().wait(), 0);
}

}  // namespace
}  // namespace snakeway::e2e
