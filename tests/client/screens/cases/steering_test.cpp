#include "client/input/player_controls.hpp"
#include "client/scene/camera.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

class Steered : public Desk {
protected:
    void play(Mode mode) {
        launchInto({.mode = mode, .bots = 0, .autoStart = true, .game = {.snakeWrap = true}});
        runUntilPlaying();
    }

    [[nodiscard]] const Mover& mover(std::string_view name = "Player") const {
        return *findById(world().movers, player(name)->id);
    }
    [[nodiscard]] Direction heading() const { return findById(world().trails, player()->id)->heading; }
};

Direction clockwiseOf(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

TEST_F(Steered, AUTurnTappedWithinOneFrameHappensInFull) {
    play(Mode::Snake);
    for (const Device used : {Device::Keyboard, Device::Gamepad}) {
        device = used;
        const Direction before = heading();
        push(clockwiseOf(before));
        push(opposite(before));
        run(400ms);
        EXPECT_EQ(heading(), opposite(before));
    }
}

TEST_F(Steered, ASwipeTurnsASnake) {
    play(Mode::Snake);
    const Direction wanted = clockwiseOf(heading());
    const Point start{600, 400};
    send(PointerEvent{PointerAction::Press, start});
    send(PointerEvent{PointerAction::Release, start + unitOf(wanted) * 60});
    run(300ms);
    EXPECT_EQ(heading(), wanted);
}

TEST_F(Steered, ATapShorterThanAFrameMovesAHero) {
    play(Mode::Hunt);
    const Vec before = mover().position;
    tap(Key::Left);
    run(300ms);
    EXPECT_LT(mover().position.x, before.x);
    EXPECT_EQ(mover().steering, Steering{});
}

TEST_F(Steered, ADraggedPointerLeadsAHeroToIt) {
    play(Mode::Hunt);
    const Vec before = mover().position;
    send(PointerEvent{PointerAction::Press, {640, 400}});
    send(PointerEvent{PointerAction::Move, {420, 200}});
    run(3s);
    EXPECT_LT(mover().position.x, before.x);
    EXPECT_LT(mover().position.y, before.y);
    EXPECT_GT(mover().position.x, mover().size.x) << "It stops at the pointer, short of the wall";
    EXPECT_EQ(mover().velocity, Vec{});
}

TEST_F(Steered, LosingFocusOpeningAMenuOrUnpluggingLetsGo) {
    play(Mode::Hunt);
    const auto expectLetGo = [this](const InputEvent& hold, const InputEvent& interruption) {
        send(hold);
        run(200ms);
        EXPECT_EQ(mover().steering.x, -kFullSteer);
        send(interruption);
        run(200ms);
        EXPECT_EQ(mover().steering.x, 0);
    };
    expectLetGo(KeyEvent{Key::Left}, FocusLostEvent{});
    expectLetGo(PadStickEvent{2, {-1, 0}}, PadPlugEvent{2, false});
    expectLetGo(KeyEvent{Key::A}, KeyEvent{Key::Escape});
}

TEST_F(Steered, TypingInChatSteersNobody) {
    play(Mode::Hunt);
    const Vec before = mover().position;
    for (const Key key : {Key::T, Key::W, Key::A, Key::Enter}) {
        tap(key);
    }
    runUntilShown("Player:\n WA");
    EXPECT_EQ(mover().position, before);
}

TEST_F(Steered, AReboundKeySteersAndTheOldOneDoesNot) {
    play(Mode::Hunt);
    openMenu();
    use("settings");
    use("keys");
    use("left-1");
    tap(Key::Tab);
    EXPECT_TRUE(shows("Press a key"));
    tap(Key::Z);
    for (int screen = 0; screen < 3; ++screen) {
        tap(Key::Escape);
    }
    send(KeyEvent{Key::Left});
    run(200ms);
    EXPECT_EQ(mover().steering.x, 0);
    send(KeyEvent{Key::Z});
    run(200ms);
    EXPECT_EQ(mover().steering.x, -kFullSteer);
}

TEST_F(Steered, FourAtOneMachineEachSteerTheirOwnInASplitScreen) {
    launchInto({.mode = Mode::Hunt, .bots = 40});
    use("add-players");
    use("add-a-player");
    use("back");
    tap(PadButton::Y, 1);
    tap(PadButton::Y, 3);
    runUntil([this] { return player("Player 4") != nullptr; });
    use("ready");
    runUntilPlaying();
    ASSERT_FALSE(fitsOneView(world().arena));

    send(KeyEvent{Key::Up});
    send(KeyEvent{Key::D});
    send(PadStickEvent{1, {0, 1}});
    send(PadStickEvent{3, {-1, 0}});
    run(200ms);
    EXPECT_EQ(mover("Player").steering, (Steering{0, -kFullSteer}));
    EXPECT_EQ(mover("Player 2").steering, (Steering{kFullSteer, 0}));
    EXPECT_EQ(mover("Player 3").steering, (Steering{0, kFullSteer}));
    EXPECT_EQ(mover("Player 4").steering, (Steering{-kFullSteer, 0}));
    EXPECT_TRUE(shows("Player\nPlayer 2\nPlayer 3\nPlayer 4\n")) << "Each pane is named";
}

TEST_F(Steered, SoloAfterASharedScreenIsForOneWhoHasEveryKey) {
    launch([](Context& context) { context.party.join({false, 1}); });
    use("solo");
    use("hunt");
    runUntilPlaying();
    EXPECT_EQ(services.server().clients().at(0).seats.size(), 1U);
    send(KeyEvent{Key::A});
    run(200ms);
    EXPECT_EQ(mover().steering.x, -kFullSteer);
}

TEST_F(Steered, AMenuMakesWayForAMatchWhoseCountdownWasMissed) {
    launchInto({.mode = Mode::Hunt});
    use("add-players");
    services.server().restart();
    while (world().match.phase != Phase::Playing || world().clock < Tick{30}) {
        services.tick(now += 16'667us);
    }
    run(1s);
    send(KeyEvent{Key::Left});
    run(300ms);
    EXPECT_EQ(mover().steering.x, -kFullSteer);
}

TEST_F(Steered, AGuestMayLeaveDuringTheCountdown) {
    Context* context = nullptr;
    services.startServer({.mode = Mode::Hunt, .autoStart = true});
    launch([&](Context& given) {
        context = &given;
        given.party.join({false, 1});
        joinMatch(given, {.address = "den:47800"});
    });
    runUntilShown("Player 2 is a hero");
    context->party.leave(1);
    runUntilShown("You are a hero");
}

TEST_F(Steered, AFourWaySplitOfAnyModeTakesAtMostThirtyDrawCalls) {
    // So wide that each pane also has a part to dim.
    canvas.extent = {3440, 1440};
    for (const ModeInfo& info : allModes()) {
        app.reset();
        services.startServer({.mode = info.mode, .bots = 32, .botLevel = BotLevel::Easy, .autoStart = true});
        launch([](Context& context) {
            for (int guest = 1; guest < kMaxLocalPlayers; ++guest) {
                context.party.join({false, guest});
            }
            joinMatch(context, {.address = "den:47800"});
        });
        window.minimised = true;
        runUntilPlaying();
        ASSERT_FALSE(fitsOneView(world().arena)) << info.name;
        send(KeyEvent{Key::Tab});
        for (int look = 0; look < 8; ++look) {
            window.minimised = true;
            run(1s);
            window.minimised = false;
            frame();
            ASSERT_LE(canvas.drawCalls, 30) << info.name;
        }
        EXPECT_TRUE(shows("Player 4"));
    }
}

TEST(PlayerControls, OfTwoOppositeKeysTheLaterWinsUntilItIsReleased) {
    const LocalParty party;
    PlayerControls controls(kDefaultKeys, party);
    controls.handle(KeyEvent{Key::Left}, 0);
    controls.handle(KeyEvent{Key::Right}, 0);
    controls.handle(KeyEvent{.key = Key::Left, .repeat = true}, 0);
    const Intent both = controls.take(0, 0s);
    EXPECT_EQ(both.steering.x, kFullSteer);
    EXPECT_EQ(both.turns, (std::vector{Direction::Left, Direction::Right}));
    controls.handle(KeyEvent{Key::Right, false}, 0);
    EXPECT_EQ(controls.take(0, 1s).steering.x, -kFullSteer);
}

TEST(PlayerControls, AStickHasADeadZoneAndAFullDiagonal) {
    const LocalParty party;
    PlayerControls controls(kDefaultKeys, party);
    controls.handle(PadStickEvent{0, {0.15F, -0.1F}}, 0);
    EXPECT_EQ(controls.take(0, 0s).steering, Steering{});
    controls.handle(PadStickEvent{0, {0.72F, 0.70F}}, 0);
    controls.handle(PadStickEvent{0, {0.70F, 0.72F}}, 0);
    const Intent diagonal = controls.take(0, 0s);
    EXPECT_EQ(diagonal.steering, (Steering{kFullSteer, kFullSteer}));
    EXPECT_EQ(diagonal.turns, std::vector{Direction::Right}) << "A wobble on the diagonal is no second turn";
}

TEST(Bindings, TakingAKeyThatIsInUseSwapsTheTwo) {
    KeySets keys = kDefaultKeys;
    rebind(keys, 0, Action::Boost, Key::W);
    EXPECT_EQ(keys[0].back(), Key::W);
    EXPECT_EQ(keys[1].front(), Key::Space);
}

TEST(Bindings, EveryKeysNameReadsBack) {
    for (int code = 0; code < static_cast<int>(Key::None); ++code) {
        EXPECT_EQ(keyNamed(nameOf(static_cast<Key>(code))), static_cast<Key>(code));
    }
    EXPECT_EQ(keyNamed("left shift"), Key::LeftShift);
}

}  // namespace
}  // namespace snakeway::rig
