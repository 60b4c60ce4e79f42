#include "client/screens/watch/spectator_controls.hpp"
#include "protocol/replay/tape.hpp"
#include "system/replays/folder.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

class Spectating : public Desk {
protected:
    void SetUp() override {
        launchInto({.mode = Mode::Snake, .bots = 16, .autoStart = true, .game = {.seconds = 12}}, true);
        runUntilPlaying();
    }
};

TEST_F(Spectating, TheDirectorNeedsNobodyAndPlaysHighlightsBetweenMatches) {
    run(5s);
    EXPECT_TRUE(shows("JOIN THE GAME"));
    EXPECT_TRUE(app->ui().controls().empty()) << "The buttons hide from the audience";
    EXPECT_FALSE(window.pointerShown);
    EXPECT_EQ(window.wakings, 1);
    runUntilShown("SLOW MOTION");
    EXPECT_TRUE(shows("JOIN THE GAME"));
    runUntil([this] { return world().match.number == 2; });
    run(200ms);
    EXPECT_FALSE(shows("SLOW MOTION"));
}

TEST_F(Spectating, TheBestMomentsAreNeverThoseOfAnEarlierMatch) {
    runUntilShown("SLOW MOTION");
    openMenu();
    use("seat");
    runUntil([this] { return world().match.number == 2 && world().match.phase == Phase::Results; }, 60s);
    run(1s);
    openMenu();
    use("seat");
    run(4s);
    EXPECT_TRUE(shows("HIGH SCORES"));
    EXPECT_FALSE(shows("SLOW MOTION"));
}

TEST_F(Spectating, TheZoomKeysAreNamedAsTheKeyboardPrintsThem) {
    window.legends = {{Key::Equal, "]"}, {Key::Minus, "["}};
    tap(Key::Digit1);
    EXPECT_TRUE(shows("] ["));
}

TEST_F(Spectating, ChoosingACameraLeavesTheHighlights) {
    runUntilShown("SLOW MOTION");
    tap(Key::Digit3);
    run(1s);
    EXPECT_FALSE(shows("SLOW MOTION"));
    EXPECT_TRUE(shows("HIGH SCORES"));
}

TEST_F(Spectating, TheHudHidesWithAnyDevice) {
    tap(Key::H);
    run(5s);
    EXPECT_EQ(canvas.words, "");
    tap(PadButton::Y);
    EXPECT_TRUE(shows("JOIN THE GAME"));
    device = Device::Pointer;
    use("hud");
    EXPECT_TRUE(window.pointerShown);
    EXPECT_FALSE(shows("JOIN THE GAME"));
}

TEST_F(Desk, SpectatorControlsReachEveryCamera) {
    Context* context = nullptr;
    services.startServer({.mode = Mode::Hunt, .autoStart = true});
    services.addClient({.spectate = true});
    launch([&](Context& given) { context = &given; });
    runUntilPlaying();
    Camera camera;
    camera.setViewport({0, 0, 1280, 720});
    SpectatorControls controls(*context, camera, true);
    const auto still = std::make_shared<const World>(world());
    const auto after = [&](std::initializer_list<InputEvent> events) {
        for (const InputEvent& event : events) {
            controls.handle(event, *still);
        }
        controls.update(1);
        controls.release();
        camera.cut();
        camera.update(blend(still, still, static_cast<double>(still->tick.count())), {}, 1);
        return camera.mode();
    };

    EXPECT_EQ(after({KeyEvent{Key::Digit3}}), CameraMode::Whole);
    const Mover& hero = still->movers.at(2);
    const Point onHero = camera.transform().apply(toPoint(hero.position));
    EXPECT_EQ(
        after({PointerEvent{PointerAction::Press, onHero}, PointerEvent{PointerAction::Release, onHero}}),
        CameraMode::Follow);
    EXPECT_EQ(camera.subject(), hero.id);
    after({KeyEvent{Key::E}});
    EXPECT_EQ(camera.subject(), still->players.at(3).id);
    after({PadButtonEvent{0, PadButton::LeftShoulder}});
    EXPECT_EQ(camera.subject(), hero.id);

    const float scale = camera.transform().scale;
    EXPECT_EQ(after({WheelEvent{2}, KeyEvent{Key::Equal}, PadButtonEvent{0, PadButton::Select}}),
              CameraMode::Follow);
    EXPECT_NEAR(camera.transform().scale / scale, 2.44, 0.01);
    EXPECT_EQ(after({KeyEvent{Key::Up}}), CameraMode::Roam);
    const float top = camera.visible().y;
    after({PadStickEvent{0, {0, 1}}});
    EXPECT_GT(camera.visible().y, top);
    EXPECT_EQ(after({PadButtonEvent{0, PadButton::X}}), CameraMode::Director);
    EXPECT_EQ(after({PointerEvent{PointerAction::Press, {9, 9}}, PointerEvent{PointerAction::Move, {90, 9}}}),
              CameraMode::Roam);
}

/// A recording of a three-second countdown and twenty seconds of play.
class Replaying : public Desk {
protected:
    void SetUp() override {
        services.startServer({.mode = Mode::Snake, .bots = 8, .autoStart = true, .game = {.seconds = 20}});
        services.addClient({.spectate = true})
            .onSnapshot(
                [this](const World& seen, std::span<const Event> events) { tape.record(seen, events, 0); });
        while (world().match.phase != Phase::Results) {
            services.tick(now += 16'667us);
        }
    }

    void open(Result<Replay> replay) {
        launch([&](Context& context) { watchReplay(context, std::move(*replay)); });
    }

    ReplayTape tape;
};

TEST_F(Replaying, KeysAndPadsPauseSeekAndChangeSpeed) {
    for (const Device used : {Device::Keyboard, Device::Gamepad}) {
        device = used;
        open(tape.replay());
        push(Direction::Right);
        EXPECT_TRUE(shows("0:06 / 0:23"));
        for (int press = 0; press < 5; ++press) {
            push(Direction::Up);
        }
        run(1s);
        EXPECT_TRUE(shows("8×"));
        EXPECT_TRUE(shows("0:14 /"));
        used == Device::Keyboard ? tap(Key::Space) : tap(PadButton::A);
        run(1s);
        EXPECT_TRUE(shows("0:14 /"));
        for (int press = 0; press < 60; ++press) {
            used == Device::Keyboard ? tap(Key::Comma) : push(Direction::Left);
        }
        EXPECT_TRUE(shows("0:13 /")) << "Sixty steps are a second";
        for (int press = 0; press < 9; ++press) {
            push(Direction::Down);
        }
        EXPECT_TRUE(shows("0.25×"));
        used == Device::Keyboard ? tap(Key::Escape) : tap(PadButton::B);
        EXPECT_TRUE(shows("Host a game"));
    }
}

TEST_F(Replaying, ThePointerScrubsAndPlayStartsAgainFromTheEnd) {
    device = Device::Pointer;
    canvas.extent = {800, 600};
    open(tape.replay());
    expectUsable();
    const Rect timeline = pixelsOf("timeline");
    send(PointerEvent{PointerAction::Press, timeline.centre()});
    EXPECT_TRUE(shows("0:12 /"));
    send(PointerEvent{PointerAction::Release, {5000, 0}});
    EXPECT_TRUE(shows("0:23 / 0:23"));
    use("pause");
    use("faster");
    EXPECT_TRUE(shows("0:01 /"));
    EXPECT_TRUE(shows("2×"));
    use("back");
    EXPECT_TRUE(shows("Host a game"));
}

TEST_F(Replaying, ACutOffFilePlaysAndSaysSo) {
    const std::string whole = e2e::readFile(*saveReplay(folder / "replays", tape, "Den"));
    open(openReplay(folder.write("half.swreplay", whole.substr(0, whole.size() / 2))));
    EXPECT_EQ(services.reports.size(), 1U);
    EXPECT_NE(control("timeline"), nullptr);
    EXPECT_FALSE(shows("/ 0:23"));
}

TEST_F(Desk, AFileThatIsNoReplayIsListedAndExplained) {
    folder.write("replays/notes.swreplay", "shopping list");
    launch();
    use("replays");
    EXPECT_TRUE(shows("notes.swreplay"));
    use("replay-1");
    EXPECT_TRUE(shows("Cannot play this replay"));
}

}  // namespace
}  // namespace snakeway::rig
