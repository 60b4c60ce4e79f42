#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

std::vector<FoundServer> gamesOnTheLan(int count) {
    std::vector<FoundServer> games;
    for (int id = 1; id <= count; ++id) {
        games.push_back({static_cast<std::uint64_t>(id),
                         "10.0.0." + std::to_string(id) + ":47800",
                         {.name = "Table " + std::to_string(id), .mode = "snake", .maxPlayers = 8}});
    }
    return games;
}

TEST_P(AnyDevice, EveryMenuFitsASmallWindowAndCanBeWalked) {
    canvas.extent = {800, 600};
    services.games = gamesOnTheLan(2);
    launch();
    expectUsable();
    for (const std::string page : {"solo", "replays", "high-scores", "settings"}) {
        use(page);
        expectUsable();
        use("back");
        EXPECT_TRUE(shows("Host a game"));
    }
    use("join-by-address");
    write("a");
    expectUsable();
    use("cancel");
    use("settings");
    use("keys");
    expectUsable();
    use("back");
    use("players-on-this-computer");
    for (int guest = 1; guest < kMaxLocalPlayers; ++guest) {
        use("add-a-player");
    }
    expectUsable();
    EXPECT_EQ(control("add-a-player"), nullptr);
}

TEST_P(AnyDevice, SettingsChangeAndOutliveTheProgram) {
    launch();
    use("settings");
    increase("music");
    increase("frames-a-second");
    use("reduced-motion");
    use("full-screen");
    use("name");
    write("ada");
    use("save");
    EXPECT_TRUE(window.fullscreen());

    launch();
    const Preferences& values = preferences->values();
    EXPECT_EQ(values.musicVolume, device == Device::Pointer ? 100 : 60);
    EXPECT_EQ(values.frameRate, 75);
    EXPECT_TRUE(values.reducedMotion);
    EXPECT_TRUE(values.fullscreen);
    EXPECT_TRUE(shows("ada"));
}

TEST_P(AnyDevice, JoinsOrWatchesAGameFromTheList) {
    services.games = gamesOnTheLan(2);
    services.startServer({.bots = 0});
    launch();
    use("join-2");
    runUntilShown("LOBBY");
    EXPECT_NE(player(), nullptr);
    openMenu();
    use("leave");
    use("watch-1");
    runUntilShown("LOBBY");
    EXPECT_TRUE(world().players.empty());
    EXPECT_EQ(services.dialled, (std::vector<std::string>{"10.0.0.2:47800", "10.0.0.1:47800"}));
}

TEST_P(AnyDevice, ALongListOfGamesScrollsToItsEnd) {
    services.games = gamesOnTheLan(12);
    launch();
    ASSERT_FALSE(shows("Table 12"));
    if (device == Device::Pointer) {
        send(WheelEvent{-10, pixelsOf("join-1").centre()});
    }
    use("join-12");
    EXPECT_EQ(services.dialled, std::vector<std::string>{"10.0.0.12:47800"});
}

TEST_P(AnyDevice, JoinsByAddressWithAPasswordAndRemembersTheServer) {
    services.startServer({.password = "owl"});
    launch();
    use("join-by-address");
    window.copied = "den:47801\r\n";
    use("paste");
    use("join");
    runUntilShown("Password needed");
    write("cat");
    EXPECT_FALSE(shows("cat"));
    use("join");
    runUntilShown("Wrong password");
    write("owl");
    use("join");
    runUntilShown("LOBBY");

    launch();
    use("join-by-address");
    use("recent-1");
    EXPECT_EQ(services.dialled, std::vector<std::string>(4, "den:47801"));
}

TEST_P(AnyDevice, QuitEndsTheProgramAsDone) {
    launch();
    use("quit");
    EXPECT_EQ(app->exitStatus(), 0);
}

TEST_P(AnyDevice, ShowsEachModesHighScoresAndYourOwnBest) {
    services.scoreTable = {Mode::Hunt, {{"Даша", 41, "row"}}, 17, "party seconds=90 hunt.flee"};
    launch();
    use("high-scores");
    EXPECT_TRUE(shows("No scores yet"));
    use("hunt");
    EXPECT_TRUE(shows("41\nДаша"));
    EXPECT_TRUE(shows("17\nYour best"));
    EXPECT_TRUE(shows("Party  ·  1:30  ·  Monsters flee"));
    use("score-1");
    use("remove");
    EXPECT_TRUE(shows("No scores yet"));
}

TEST_F(Desk, EnterAloneReachesAHostedMatchHoweverFastItIsPressed) {
    for (int press = 0; press < 3; ++press) {
        window.events.insert(window.events.end(), {KeyEvent{Key::Enter}, KeyEvent{Key::Enter, false}});
    }
    launch();
    runUntilPlaying();
    EXPECT_NE(player(), nullptr);
}

TEST_F(Desk, ASecondEnterWaitsForAServerThatIsSlowToStart) {
    launch();
    services.linkDown = true;
    tap(Key::Enter);
    now += 1s;
    tap(Key::Enter);
    run(500ms);
    services.linkDown = false;
    runUntilPlaying();
    EXPECT_NE(player(), nullptr);
}

TEST_F(Desk, APointerThatRestsOnAButtonDoesNotTakeEnter) {
    launch();
    send(PointerEvent{PointerAction::Move, pixelsOf("quit").centre()});
    tap(Key::Enter);
    EXPECT_TRUE(services.serving());
}

TEST_F(Desk, AGameOfAnotherVersionIsMarkedAndCannotBeJoined) {
    services.games = gamesOnTheLan(1);
    services.games[0].card.protocol = kProtocolVersion + 1;
    services.games[0].card.version = "9.1.0";
    launch();
    EXPECT_TRUE(shows("Version 9.1.0; you have"));
    EXPECT_EQ(control("join-1"), nullptr);
}

TEST_F(Desk, AHeldStickRepeats) {
    launch();
    send(PadStickEvent{0, {0, 1}});
    EXPECT_EQ(app->ui().focused()->id, "join-by-address");
    run(1500ms);
    EXPECT_EQ(app->ui().focused()->id, "quit");
}

TEST_F(Desk, AFailureToHostIsShownAndReported) {
    services.hostProblem = {"Port 47800 is busy."};
    launch();
    use("host-a-game");
    EXPECT_TRUE(shows("Port 47800 is busy."));
    EXPECT_EQ(services.reports, std::vector<std::string>{"Port 47800 is busy."});
    use("ok");
    EXPECT_TRUE(shows("Host a game"));
    EXPECT_FALSE(app->exitStatus());
}

TEST_F(Desk, ASilentServerFromTheCommandLineEndsTheProgramAsFailed) {
    services.linkDown = true;
    launchInto({});
    runUntilShown("Connecting");
    runUntilShown("Cannot join", 5s);
    ASSERT_EQ(services.reports.size(), 1U);
    EXPECT_TRUE(e2e::contains(services.reports[0], "den:47800")) << services.reports[0];
    run(2s);
    EXPECT_EQ(app->exitStatus(), 1);
}

TEST_F(Desk, ClosingTheWindowOnAFatalErrorIsStillAFailure) {
    launch();
    send(CloseEvent{});
    EXPECT_EQ(app->exitStatus(), 0);

    services.linkDown = true;
    launchInto({});
    runUntilShown("Cannot join");
    ASSERT_FALSE(app->exitStatus());
    send(CloseEvent{});
    EXPECT_EQ(app->exitStatus(), 1);

    speakers.missing = "bite.wav";
    app = std::make_unique<App>(Ports{window, speakers, services, *preferences, replays, kSystemClocks},
                                AppOptions{});
    runUntilShown("bite.wav");
    ASSERT_FALSE(app->exitStatus());
    send(CloseEvent{});
    EXPECT_EQ(app->exitStatus(), 1);
}

TEST_F(Desk, KeysAreNamedAsTheKeyboardPrintsThem) {
    window.legends = {{Key::T, "y"}, {Key::W, ","}, {Key::S, "o"}, {Key::D, "e"}, {Key::Numpad8, "8"}};
    launchInto({});
    EXPECT_TRUE(shows("Press Y to chat"));
    use("add-players");
    for (int guest = 1; guest < kMaxLocalPlayers; ++guest) {
        use("add-a-player");
    }
    EXPECT_TRUE(shows("Steers with , A O E"));
    EXPECT_TRUE(shows("Steers with Num 8 4 5 6"));
}

TEST_F(Desk, AFrameRateFromTheFileStepsToItsNeighbours) {
    for (const auto& [rate, way, next] : {std::tuple{100, Direction::Right, 120},
                                          {100, Direction::Left, 75},
                                          {360, Direction::Right, 30},
                                          {30, Direction::Left, 240}}) {
        folder.write("settings.toml", "[display]\nframe_rate = " + std::to_string(rate));
        launch();
        use("settings");
        reach("frames-a-second");
        push(way);
        EXPECT_EQ(preferences->values().frameRate, next);
    }
}

TEST_F(Desk, AMissingAssetIsNamed) {
    speakers.missing = "bite.wav";
    launch();
    EXPECT_TRUE(shows("bite.wav"));
    EXPECT_EQ(services.reports.size(), 1U);
    EXPECT_EQ(app->exitStatus(), 1);
}

TEST_F(Desk, AMenuIsDrawnOnlyWhenItChanges) {
    launch();
    run(3s);
    const int frames = canvas.frames;
    run(2s);
    EXPECT_EQ(canvas.frames, frames);
    EXPECT_GE(app->step(now), 50ms);

    services.games = gamesOnTheLan(1);
    run(1s);
    EXPECT_TRUE(shows("Table 1"));
    send(RedrawEvent{});
    EXPECT_EQ(canvas.frames, frames + 2);
}

TEST_F(Desk, TheKeyThatOpensAPromptDoesNotTypeInIt) {
    launch();
    reach("playing-as");
    tap(Key::Space);
    tap(Key::End);
    tap(Key::Space);
    typeKeys("小明");
    tap(Key::Enter);
    EXPECT_EQ(preferences->values().names[0], "Player 小明");
}

TEST_F(Desk, ADamagedSettingsFileIsReportedAndKept) {
    const std::string path = folder.write("settings.toml", "[sound]\nmusic = loud\n");
    launch();
    EXPECT_TRUE(shows("line 2"));
    EXPECT_EQ(services.reports.size(), 1U);
    use("settings");
    use("reduced-motion");
    EXPECT_TRUE(preferences->values().reducedMotion);
    EXPECT_EQ(e2e::readFile(path), "[sound]\nmusic = loud\n");
}

}  // namespace
}  // namespace snakeway::rig
