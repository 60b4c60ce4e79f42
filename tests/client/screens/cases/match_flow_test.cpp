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
    use("Host a game");
    runUntilShown("192.168.1.20:47800");
    EXPECT_TRUE(shows("10.0.0.7:47800"));
    expectUsable();
    use("Copy");
    EXPECT_EQ(window.copied, "192.168.1.20:47800");

    EXPECT_EQ(control("Wrap around"), nullptr);
    use("Snake");
    EXPECT_TRUE(shows(tr(textOf(Mode::Snake).tips.front().text)));
    use("Wrap around");
    increase("Bots");
    use("Password");
    write("owl");
    use("Set");
    EXPECT_EQ(services.server().options().password, "owl");

    use("Ready");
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
    use("Seat");
    runUntilShown("JOIN THE GAME\nden:47800");
    EXPECT_EQ(player(), nullptr);
    openMenu();
    use("Seat");
    runUntil([this] { return player() != nullptr; });
}

TEST_P(AnyDevice, ResultsOfferARematchAndTheReplay) {
    canvas.extent = {800, 600};
    launchInto({.mode = Mode::Hunt, .game = {.seconds = 5}});
    use("Ready");
    runUntilShown("You came");
    expectUsable();
    use("Save replay");
    EXPECT_EQ(replaysIn(folder / "replays").size(), 1U);
    use("Ready");
    EXPECT_EQ(world().match.number, 2);

    openMenu();
    use("Leave");
    use("Replays");
    EXPECT_TRUE(shows("Hunt"));
    use("Replay 1");
    EXPECT_NE(control("Timeline"), nullptr);
}

TEST_P(AnyDevice, TheHostRunsTheConsolesCommands) {
    canvas.extent = {800, 600};
    launch();
    use("Host a game");
    use("Start now");
    services.addClient({.names = {"Cường"}});
    runUntilPlaying();
    openMenu();
    use("Host controls");
    expectUsable();
    EXPECT_EQ(control("Kick #1"), nullptr) << "The host cannot kick themself";
    services.commands.clear();
    for (const std::string id :
         {"Pause", "Pause", "Chat off", "Mute #2", "Kick #2", "Ban #2", "Ban", "Rename #2"}) {
        use(id);
    }
    write("bo");
    use("OK");
    use("Announce");
    write("hi");
    use("OK");
    use("Console");
    expectUsable();
    use("Command");
    write("bans");
    use("Run");
    EXPECT_TRUE(shows("Did bans"));
    EXPECT_EQ(services.commands,
              (std::vector<std::string>{"pause", "resume", "set chat false", "mute #2", "kick #2", "ban #2",
                                        "rename bo", "say hi", "help", "bans"}));
}

TEST_P(AnyDevice, AHostIsAskedBeforeEndingTheGameForOthers) {
    launch();
    use("Host a game");
    services.addClient({.names = {"Cường"}});
    runUntilShown("Cường");
    openMenu();
    use("Leave");
    use("Stay");
    EXPECT_TRUE(services.serving());
    use("Leave");
    use("End the game");
    EXPECT_FALSE(services.serving());
    EXPECT_TRUE(shows("Host a game"));
}

TEST_P(AnyDevice, SoloStandsStillWhileItsMenuIsOpen) {
    launch();
    use("Solo");
    use("Hunt");
    runUntilPlaying();
    EXPECT_EQ(world().players.size(), 1U);
    openMenu();
    const Tick clock = world().clock;
    run(1s);
    EXPECT_EQ(world().clock, clock);
    use("Resume");
    EXPECT_GT(world().clock, clock);
}

TEST_P(AnyDevice, ChatGoesBothWays) {
    launchInto({});
    Client& other = services.addClient({.names = {"Даша"}});
    run(300ms);
    other.chat("привет {0}");
    runUntilShown("привет {0}");
    use("Chat");
    write("gg");
    use("Send");
    EXPECT_EQ(other.takeChat().back(), (ChatLine{"Player", "gg"}));
}

TEST_F(Desk, AnEmptyChatLineDoesNotFollowAPlayerIntoTheMatch) {
    launchInto({});
    tap(Key::T);
    EXPECT_TRUE(shows("Enter sends it"));
    click(pixelsOf("Ready").centre());
    runUntilPlaying();
    EXPECT_FALSE(shows("Enter sends it"));
}

TEST_F(Desk, OnlyTheLastGuestCanBeRemovedSoThatNobodyTakesAnothersName) {
    launchInto({});
    use("Add players");
    use("Add a player");
    use("Add a player");
    EXPECT_EQ(pixelsOf("Remove").centre().y, pixelsOf("Controller 3").centre().y);
    use("Remove");
    EXPECT_EQ(pixelsOf("Remove").centre().y, pixelsOf("Controller 2").centre().y);
}

TEST_F(Desk, SoloEndsInGameOverWithYourBestAndSpacePlaysAgain) {
    services.scoreTable = {Mode::Snake, {{"Player", 31}}, 31};
    launch();
    use("Solo");
    use("Snake");
    runUntilShown("Play again");
    EXPECT_TRUE(shows("Game over"));
    EXPECT_TRUE(shows("Your best: 31"));
    run(1s);
    reach("Leave");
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
    use("Ready");
    runUntilShown("CUP STANDINGS");
    EXPECT_TRUE(shows("Round 1 of 4"));
    EXPECT_TRUE(shows("Next: Racer"));
    for (int round = 2; round <= 4; ++round) {
        use("Ready");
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
    send(WheelEvent{50, pixelsOf("Chat history").centre()});
    EXPECT_TRUE(shows("line 300."));
    EXPECT_FALSE(shows("line 400."));
    EXPECT_FALSE(shows("line 304."));
    for (int nudge = 0; nudge < 16; ++nudge) {
        send(WheelEvent{-0.125F, pixelsOf("Chat history").centre()});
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
    use("OK");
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

    use("Ready");
    window.minimised = true;
    frames = canvas.frames;
    run(8s);
    EXPECT_EQ(canvas.frames, frames);
    EXPECT_FALSE(player()->away);
}

}  // namespace
}  // namespace snakeway::rig
