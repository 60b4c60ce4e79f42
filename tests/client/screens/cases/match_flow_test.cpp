#include "common/match/standings.hpp"
#include "protocol/text/event_text.hpp"
#include "protocol/text/mode_text.hpp"
#include "system/replays/folder.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

TEST_P(AnyDevice, TheLobbyShowsTheAddressAndTakesVotesRulesAndReady) {
    canvas.extent = {800, 600};
    launch();
    use("host-a-game");
    runUntilShown("192.168.1.20:47800");
    EXPECT_TRUE(shows("10.0.0.7:47800"));
    expectUsable();
    use("copy");
    EXPECT_EQ(window.copied, "192.168.1.20:47800");

    EXPECT_EQ(control("snake.wrap"), nullptr);
    use("snake");
    EXPECT_TRUE(shows(tr(textOf(Mode::Snake).tips.front().text)));
    use("snake.wrap");
    increase("bots");
    use("password");
    write("owl");
    use("set");
    EXPECT_EQ(services.server().options().password, "owl");

    use("ready");
    runUntilPlaying();
    EXPECT_EQ(world().match.mode, Mode::Snake);
    EXPECT_TRUE(world().arena.wrap);
    EXPECT_EQ(world().players.size(), 8U);
}

TEST_P(AnyDevice, MovesBetweenPlayingAndWatching) {
    launchInto({.autoStart = true});
    runUntilPlaying();
    openMenu();
    expectUsable();
    use("seat");
    runUntilShown("JOIN THE GAME\nden:47800");
    EXPECT_EQ(player(), nullptr);
    openMenu();
    use("seat");
    runUntil([this] { return player() != nullptr; });
}

TEST_P(AnyDevice, ResultsOfferARematchAndTheReplay) {
    canvas.extent = {800, 600};
    launchInto({.mode = Mode::Hunt, .game = {.seconds = 5}});
    use("ready");
    runUntilShown("You came");
    expectUsable();
    use("save-replay");
    EXPECT_EQ(replaysIn(folder / "replays").size(), 1U);
    use("ready");
    EXPECT_EQ(world().match.number, 2);

    openMenu();
    use("leave");
    use("replays");
    EXPECT_TRUE(shows("Hunt"));
    use("replay-1");
    EXPECT_NE(control("timeline"), nullptr);
}

TEST_P(AnyDevice, TheHostRunsTheConsolesCommands) {
    canvas.extent = {800, 600};
    launch();
    use("host-a-game");
    use("start-now");
    services.addClient({.names = {"Cường"}});
    runUntilPlaying();
    openMenu();
    use("host-controls");
    expectUsable();
    EXPECT_EQ(control("kick-1"), nullptr) << "The host cannot kick themself";
    services.commands.clear();
    for (const std::string id : {"pause", "chat-off", "mute-2", "kick-2", "ban-2", "ban", "rename-2"}) {
        use(id);
    }
    write("bo");
    use("ok");
    use("announce");
    write("hi");
    use("ok");
    use("console");
    expectUsable();
    use("command");
    write("bans");
    use("run");
    EXPECT_TRUE(shows("Did bans"));
    EXPECT_EQ(services.commands, (std::vector<std::string>{"pause", "set chat false", "mute #2", "kick #2",
                                                           "ban #2", "rename bo", "say hi", "help", "bans"}));
}

TEST_P(AnyDevice, AHostIsAskedBeforeEndingTheGameForOthers) {
    launch();
    use("host-a-game");
    services.addClient({.names = {"Cường"}});
    runUntilShown("Cường");
    openMenu();
    use("leave");
    use("stay");
    EXPECT_TRUE(services.serving());
    use("leave");
    use("end-the-game");
    EXPECT_FALSE(services.serving());
    EXPECT_TRUE(shows("Host a game"));
}

TEST_F(Desk, ClosingTheWindowAsksOnlyWhenThatWouldEndTheGameForOthers) {
    launch();
    use("host-a-game");
    services.addClient({.names = {"Cường"}});
    runUntilShown("Cường");
    send(CloseEvent{});
    use("stay");
    EXPECT_FALSE(app->exitStatus());
    send(CloseEvent{});
    use("end-the-game");
    EXPECT_EQ(app->exitStatus(), kExitDone);

    launch();
    use("solo");
    use("hunt");
    send(CloseEvent{});
    EXPECT_EQ(app->exitStatus(), kExitDone);
}

TEST_F(Desk, ResumingClosesTheHostsPanelAndCountsDown) {
    launch();
    use("host-a-game");
    use("start-now");
    runUntilPlaying();
    openMenu();
    use("host-controls");
    use("pause");
    run(1s);
    use("pause");
    runUntilShown("\n2\n", 2s);
    EXPECT_EQ(control("pause"), nullptr);
    EXPECT_EQ(control("resume"), nullptr);
    EXPECT_GT(world().clock, Tick{});
}

TEST_F(Desk, ACupIsNotDiscardedWithoutAQuestion) {
    launch();
    use("host-a-game");
    services.server().configure({.cup = true, .game = {.seconds = 2}});
    use("start-now");
    runUntil([this] { return world().match.cupRound == 2; });
    runUntilPlaying();
    services.server().setPaused(true);
    openMenu();
    use("host-controls");
    expectUsable();
    use("new-cup");
    use("cancel");
    EXPECT_EQ(world().match.cupRound, 2);
    use("new-cup");
    use("confirm");
    EXPECT_EQ(world().match.cupRound, 1);
}

TEST_F(Desk, AHostWhoHoldsTheStartGoesOnFromTheResults) {
    launch();
    use("host-a-game");
    services.server().configure(
        {.cup = true, .holdLobby = true, .breakSeconds = 600, .game = {.seconds = 1}});
    use("start-now");
    runUntilShown("You came");
    use("ready");
    EXPECT_EQ(world().match.phase, Phase::Countdown);
    EXPECT_EQ(world().match.cupRound, 2);
}

TEST_F(Desk, ACupIsWonByItsLeaderEvenIfTheyHaveLeft) {
    services.startServer({.cup = true, .autoStart = true, .game = {.seconds = 1}});
    services.server().restore({{1, {Mode::Snake, Mode::Hunt}, 1, {{1, {{9}}, "Gone", 50}}}});
    launch([](Context& context) { joinMatch(context, {.address = "den"}); });
    runUntilShown("Gone wins the cup!");
}

TEST_F(Desk, TheLobbyOffersOnlyTheVotesThatWouldCount) {
    launchInto({.mode = Mode::Snake});
    for (int machine = 0; machine < 8; ++machine) {
        services.addClient({.names = {"a", "b", "c", "d"}, .light = true});
    }
    runUntilShown("Max 32");
    EXPECT_EQ(control("highway"), nullptr);
    EXPECT_NE(control("racer"), nullptr);
    services.server().configure({.mode = Mode::Snake, .votes = false, .holdLobby = true});
    runUntilShown("The host chooses the mode");
    EXPECT_TRUE(shows("Starts when the host says"));
    EXPECT_EQ(control("racer"), nullptr);
}

TEST_P(AnyDevice, SoloStandsStillWhileItsMenuIsOpen) {
    launch();
    use("solo");
    use("hunt");
    runUntilPlaying();
    EXPECT_EQ(world().players.size(), 1U);
    openMenu();
    const Tick clock = world().clock;
    run(1s);
    EXPECT_EQ(world().clock, clock);
    use("resume");
    run(3s);
    EXPECT_GT(world().clock, clock);
}

TEST_P(AnyDevice, ChatGoesBothWays) {
    launchInto({});
    Client& other = services.addClient({.names = {"Даша"}});
    run(300ms);
    other.chat("привет {0}");
    runUntilShown("привет {0}");
    use("chat");
    write("gg");
    use("send");
    EXPECT_EQ(other.takeChat().back(), (ChatLine{"Player", "gg"}));
}

TEST_F(Desk, AnEmptyChatLineDoesNotFollowAPlayerIntoTheMatch) {
    launchInto({});
    tap(Key::T);
    EXPECT_TRUE(shows("Enter sends it"));
    click(pixelsOf("ready").centre());
    runUntilPlaying();
    EXPECT_FALSE(shows("Enter sends it"));
}

TEST_F(Desk, OnlyTheLastGuestCanBeRemovedSoThatNobodyTakesAnothersName) {
    launchInto({});
    use("add-players");
    use("add-a-player");
    use("add-a-player");
    EXPECT_EQ(pixelsOf("remove").centre().y, pixelsOf("controller-3").centre().y);
    use("remove");
    EXPECT_EQ(pixelsOf("remove").centre().y, pixelsOf("controller-2").centre().y);
}

TEST_F(Desk, SoloEndsInGameOverWithYourBestAndSpacePlaysAgain) {
    services.scoreTable = {Mode::Snake, {{"Player", 31}}, 31, "solo lives=1"};
    launch();
    use("solo");
    use("snake");
    runUntilShown("Play again");
    EXPECT_TRUE(shows("Game over"));
    EXPECT_TRUE(shows("Your best: 31"));
    run(1s);
    reach("leave");
    tap(Key::Space);
    runUntilPlaying();
    EXPECT_EQ(world().match.number, 2);
}

TEST_F(Desk, ABoostAtTheFinishIsNoRematchButEnterIs) {
    launchInto({.mode = Mode::Racer, .autoStart = true, .game = {.seconds = 2}});
    runUntil([this] { return world().match.phase == Phase::Results; });
    run(200ms);
    tap(Key::Space);
    tap(PadButton::A);
    run(200ms);
    EXPECT_FALSE(player()->ready);
    tap(Key::Enter);
    run(500ms);
    EXPECT_EQ(world().match.number, 2);
}

TEST_F(Desk, SoloPausesWhenTheWindowLosesFocus) {
    launch([](Context& context) { hostMatch(context, Mode::Hunt); });
    runUntilPlaying();
    send(FocusLostEvent{});
    EXPECT_TRUE(world().match.paused);
}

TEST_F(Desk, HostingFromTheCommandLineSkipsTheLobby) {
    launch([this](Context& context) {
        joinMatch(context,
                  {.fromCommandLine = true, .hosting = std::move(*services.host("Ada", std::nullopt))});
    });
    runUntilShown("You are a");
    runUntilShown("GO!");
}

TEST_F(Desk, ACupShowsItsStandingsAndEndsWithAwards) {
    launchInto({.cup = true, .game = {.seconds = 4}});
    EXPECT_TRUE(shows("THE ROUNDS\nSnake\nRacer\nHunt\nHighway"));
    use("ready");
    runUntilShown("CUP STANDINGS");
    EXPECT_TRUE(shows("Round 1 of 4"));
    EXPECT_TRUE(shows("Next: Racer"));
    for (int round = 2; round <= 4; ++round) {
        use("ready");
        runUntilShown("You came", 60s);
    }
    EXPECT_TRUE(shows("The final standings"));
    ASSERT_FALSE(awards(world()).empty());
    EXPECT_TRUE(shows("Longest snake: " + std::to_string(awards(world()).front().feat) + " cells"));
}

TEST_F(Desk, ARacesLadderIsAllInMetres) {
    launchInto({.mode = Mode::Racer, .bots = 0, .autoStart = true});
    runUntilPlaying();
    services.addClient({.names = {"Даша"}});
    send(KeyEvent{Key::Up});
    run(2s);
    ASSERT_GT(player()->distance.value, player("Даша")->distance.value);
    EXPECT_TRUE(shows(" m\nPlayer\n2\n–"));
    EXPECT_TRUE(shows(" m\nДаша\n"));
}

TEST_F(Desk, ADeathIsExplained) {
    launchInto({.mode = Mode::Snake, .bots = 0, .autoStart = true});
    runUntilShown("Back in");
    EXPECT_TRUE(shows(describe({.player = player()->id, .cause = DeathCause::Wall}, world(), player()->id)));
}

TEST_F(Desk, ResultsWithAFullHouseShowOnePageAndScrollToTheLast) {
    launchInto({.mode = Mode::Snake,
                .bots = 256,
                .botLevel = BotLevel::Easy,
                .autoStart = true,
                .game = {.seconds = 1}});
    runUntilShown("of 256");
    EXPECT_LT(std::ranges::count(canvas.words, '\n'), 150);
    const std::string last = findById(world().players, standings(world()).back().player)->name;
    for (int page = 0; page < 40; ++page) {
        tap(Key::PageDown);
    }
    EXPECT_TRUE(shows("\n" + last + "\n"));
}

TEST_F(Desk, ALongChatShowsItsEndAndScrollsBack) {
    launchInto({});
    for (int line = 1; line <= 400; ++line) {
        services.server().say("line " + std::to_string(line) + ".");
        frame();
    }
    runUntilShown("line 400.");
    send(WheelEvent{50, pixelsOf("chat-history").centre()});
    EXPECT_TRUE(shows("line 300."));
    EXPECT_FALSE(shows("line 400."));
    EXPECT_FALSE(shows("line 304."));
    for (int nudge = 0; nudge < 16; ++nudge) {
        send(WheelEvent{-0.125F, pixelsOf("chat-history").centre()});
    }
    EXPECT_TRUE(shows("line 304."));
}

TEST_F(Desk, AnOutageShowsReconnectingAndPlayGoesOnAfterIt) {
    launchInto({.autoStart = true});
    runUntilPlaying();
    services.linkDown = true;
    runUntilShown("Reconnecting");
    tap(Key::Space);
    services.linkDown = false;
    runUntil([this] { return !shows("Reconnecting"); }, 3s);
    EXPECT_TRUE(shows("Heat 1/2"));
}

TEST_F(Desk, AStoppedServersWordsAreShownWhileWeWait) {
    launchInto({});
    services.server().shutDown("Pizza is here");
    runUntilShown("Waiting for the server");
    EXPECT_TRUE(shows("Pizza"));
}

TEST_F(Desk, AKickSaysWhyAndLeadsHome) {
    launchInto({});
    services.server().disconnect(1, CloseReason::Kicked, "Bedtime");
    runUntilShown("Bedtime");
    use("ok");
    EXPECT_TRUE(shows("Host a game"));
    EXPECT_FALSE(app->exitStatus());
}

TEST_F(Desk, F3GraphsTheLink) {
    launchInto({.autoStart = true});
    tap(Key::F3);
    run(500ms);
    for (const char* graph : {"Ping", "Loss", "Jitter", "Corrections", "Down", "Up", "Frame time"}) {
        EXPECT_TRUE(shows(graph));
    }
    tap(Key::F3);
    EXPECT_FALSE(shows("Jitter"));
}

TEST_F(Desk, ALobbyOrAMinimisedMatchDrawsNothingButStaysConnected) {
    launchInto({});
    run(2s);
    int frames = canvas.frames;
    run(2s);
    EXPECT_EQ(canvas.frames, frames);

    use("ready");
    window.minimised = true;
    frames = canvas.frames;
    run(8s);
    EXPECT_EQ(canvas.frames, frames);
    EXPECT_FALSE(player()->away);
}

}  // namespace
}  // namespace snakeway::rig
