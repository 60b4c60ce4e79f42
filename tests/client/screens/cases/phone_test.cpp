#include "tests/client/screens/cases/phone.hpp"

#include "protocol/text/mode_text.hpp"

namespace snakeway::rig {
namespace {

using enum PointerAction;

/// Whether the last frame has `code` on white, with its quiet zone, at `leastPitch` pixels to the module or
/// more.
::testing::AssertionResult showsCode(const TextCanvas& canvas, const QrCode& code, float leastPitch) {
    const auto paper = std::ranges::find(canvas.fills, rgb(0xffffff), &TextCanvas::Fill::color);
    const int side = code.size + 2 * QrCode::kQuietZone;
    const float pitch = paper == canvas.fills.end() ? 0 : paper->area.width / side;
    if (pitch < leastPitch || pitch != std::floor(pitch)) {
        return ::testing::AssertionFailure() << "A module is " << pitch << " pixels";
    }
    for (int index = 0; index < side * side; ++index) {
        const int x = index % side;
        const int y = index / side;
        const Point middle = paper->area.corner() + Point{x + 0.5F, y + 0.5F} * pitch;
        const bool covered = std::any_of(paper + 1, canvas.fills.end(), [&](const TextCanvas::Fill& fill) {
            return fill.area.contains(middle);
        });
        if (covered != code.dark(x - QrCode::kQuietZone, y - QrCode::kQuietZone)) {
            return ::testing::AssertionFailure() << "Wrong at " << x << ", " << y;
        }
    }
    return ::testing::AssertionSuccess();
}

TEST_F(Desk, TheLobbyAndTheProjectorShowTheCodeAndTheAddress) {
    auto invitation = sampleInvitation();
    canvas.extent = {960, 720};
    launch();
    use("host-a-game");
    services.server().setInviter([invitation](Time, const Endpoint&) { return invitation; });
    runUntilShown("Scan to play");
    EXPECT_TRUE(showsCode(canvas, invitation->code, 4));
    expectUsable();
    openMenu();
    use("invite");
    EXPECT_TRUE(showsCode(canvas, invitation->code, 12));
    use("back");
    use("seat");
    use("start-now");
    runUntilPlaying();
    EXPECT_TRUE(showsCode(canvas, invitation->code, 6));
    EXPECT_TRUE(shows("\n192.168.1.20:47800"));
}

TEST_P(Phone, TheNameAndThePasswordAreAskedAboveTheKeyboard) {
    visit({.password = "owl"}, GuestRole::Controller, true);
    for (const auto& [text, answer] : {std::pair("Zoë", "play"), std::pair("owl", "join")}) {
        runUntil([&, id = answer] { return control("text") != nullptr && control(id) != nullptr; });
        expectFitForFingers();
        EXPECT_EQ(control("paste"), nullptr);
        EXPECT_LT(pixelsOf(answer).bottom(), canvas.extent.y / 3);
        send(TextBoxEvent{text});
        touch(answer);
    }
    runUntil([this] { return player("Zoë") != nullptr; });
    EXPECT_TRUE(player("Zoë")->sharedScreen) << "It is still a controller after the password";
}

TEST_P(Phone, TheLobbyHasATabForEachPart) {
    visit({.bots = 12});
    expectFitForFingers();
    EXPECT_TRUE(shows("Drag"));
    touch("hunt");
    EXPECT_EQ(player()->vote, Mode::Hunt);
    touch("tab-invite");
    expectFitForFingers();
    EXPECT_TRUE(showsCode(canvas, sampleInvitation()->code, 12));
    touch("tab-chat");
    expectFitForFingers();
    touch("chat");
    expectFitForFingers();
    send(TextBoxEvent{"hello"});
    touch("send");
    runUntilShown("hello");
    touch("tab-players");
    expectFitForFingers();
    touch("ready");
    runUntilPlaying();
}

TEST_P(Phone, AListScrollsByDraggingAndThatPressesNothing) {
    visit({.bots = 24});
    touch("tab-players");
    const std::string last = world().players.back().name + "\n";
    EXPECT_FALSE(shows(last));
    dragList("players", -900);
    EXPECT_TRUE(shows(last));
    dragList("players", 900);
    EXPECT_FALSE(shows(last));

    touch("menu");
    touch("settings");
    const Preferences before = preferences->values();
    for (const std::string id : {"music-track", "sound-effects-track"}) {
        const Point from = pixelsOf(id).corner() * 0.5F + Point{14, 20};
        finger(Press, from);
        finger(Move, from + Point{2, 40});
        finger(Release, from + Point{2, 40});
    }
    EXPECT_TRUE(preferences->values() == before);
    const Point track = pixelsOf("music-track").centre() * 0.5F;
    finger(Press, track);
    finger(Move, track + Point{200, 0});
    EXPECT_EQ(preferences->values().musicVolume, 100);
}

TEST_P(Phone, TheMenusFit) {
    visit({.bots = 12, .autoStart = true});
    runUntilPlaying();
    for (const std::string id : {"menu", "how-to-play", "racer", "back", "invite", "back", "settings", "name",
                                 "cancel", "back", "seat", "menu", "leave"}) {
        SCOPED_TRACE(id);
        touch(id);
        run(300ms);
        expectFitForFingers();
    }
}

TEST_P(Phone, EveryTipCanBeReached) {
    visit({});
    touch("menu");
    touch("how-to-play");
    for (const ModeInfo& info : allModes()) {
        touch(std::string(info.name));
        if (control("tips") != nullptr) {
            dragList("tips", -900);
        }
        const std::string tip = tr(textOf(info.mode).tips.back().text);
        EXPECT_TRUE(shows(tip.substr(tip.rfind(' ') + 1) + "\n"));
    }
}

TEST_P(Phone, ACupFitsFromItsCountdownToItsAwards) {
    visit({.cup = true, .bots = 12, .game = {.seconds = 6}});
    for (int round = 1; round <= kModeCount && !HasFailure(); ++round) {
        touch("ready");
        for (run(300ms); control("ready") == nullptr && !HasFailure(); run(500ms)) {
            expectFitForFingers();
        }
        for (const std::string tab : {"match", "cup", round < kModeCount ? "next" : "awards", "chat"}) {
            touch("tab-" + tab);
            expectFitForFingers();
        }
    }
}

TEST_P(Phone, WatchingAndAnOutageFit) {
    visit({.bots = 12, .autoStart = true}, GuestRole::Watcher);
    runUntilPlaying();
    finger(Press, size() * 0.3F);
    finger(Release, size() * 0.3F);
    expectFitForFingers();
    EXPECT_TRUE(shows("Tap"));
    touch("seat");
    runUntil([this] { return player() != nullptr; });
    services.linkDown = true;
    runUntilShown("Reconnecting");
    expectFitForFingers();
    EXPECT_FALSE(shows("Escape"));
}

TEST_P(Phone, OneThumbSteersFromAnywhereWhileAnotherBoosts) {
    visit({.mode = Mode::Racer, .bots = 0, .autoStart = true});
    runUntilPlaying();
    EXPECT_TRUE(shows("Boost"));
    const Point button = size() - Point{50, 50};
    const Point thumb{60, size().y - 60};
    finger(Press, button, 7);
    finger(Press, thumb, 8);
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{0, 0, true})) << "A thumb at rest does not steer";
    finger(Move, thumb + Point{200, 0}, 8);
    finger(Move, button + Point{0, -90}, 7);
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{kFullSteer, 0, true}));
    finger(Release, button, 7);
    finger(Move, thumb + Point{120, 0}, 8);
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{-kFullSteer, 0, false})) << "The stick has trailed the thumb";
    finger(Press, size() * 0.5F, 9);
    finger(Release, thumb, 8);
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{0, 0, true}));
    touch("menu");
    touch("resume");
    EXPECT_EQ(mover().steering, Steering{});
}

TEST_P(Phone, WithNoBoostThereIsNoButtonAndItsCornerSteers) {
    visit({.mode = Mode::Hunt, .bots = 0, .autoStart = true});
    runUntilPlaying();
    EXPECT_FALSE(shows("Boost"));
    finger(Press, size() - Point{50, 50});
    finger(Move, size() - Point{50, 100});
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{0, -kFullSteer}));
}

TEST_P(Phone, OneDragTurnsASnakeTwice) {
    visit({.mode = Mode::Snake, .bots = 0, .autoStart = true, .game = {.snakeWrap = true}});
    runUntilPlaying();
    const auto heading = [this] { return findById(world().trails, player()->id)->heading; };
    ASSERT_EQ(heading(), Direction::Right);
    finger(Press, {150, 200});
    finger(Move, {150, 235});
    finger(Move, {115, 235});
    run(500ms);
    EXPECT_EQ(heading(), Direction::Left);
}

TEST_P(Phone, AControllerVotesSteersAndScoresWithNoArena) {
    visit({.bots = 12, .game = {.seconds = 6}}, GuestRole::Controller);
    EXPECT_TRUE(player()->sharedScreen);
    EXPECT_EQ(std::ranges::count(world().players, true, &Player::sharedScreen), 1);
    expectFitForFingers();
    touch("racer");
    touch("ready");
    runUntilPlaying();
    EXPECT_EQ(world().match.mode, Mode::Racer);
    finger(Press, {100, 200}, 1);
    finger(Move, {50, 200}, 1);
    finger(Press, size() - Point{50, 50}, 2);
    run(200ms);
    EXPECT_EQ(mover().steering, (Steering{-kFullSteer, 0, true}));
    expectFitForFingers();
    EXPECT_EQ(canvas.sceneCalls, 0);
    EXPECT_EQ(canvas.fills.at(0).area.size(), canvas.extent);
    EXPECT_EQ(canvas.fills.at(0).color, liveryOf(player()->id).body);

    runUntil([this] { return control("ready") != nullptr; });
    expectFitForFingers();
    EXPECT_TRUE(shows("Player\n"));
    EXPECT_TRUE(shows(std::to_string(player()->score) + "\n"));
    touch("ready");
    runUntil([this] { return world().match.number == 2; }, 2s);
}

}  // namespace
}  // namespace snakeway::rig
