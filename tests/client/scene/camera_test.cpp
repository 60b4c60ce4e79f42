#include "client/scene/camera.hpp"

#include <gtest/gtest.h>

#include "client/scene/highlights.hpp"
#include "tests/client/scene/fixtures.hpp"

namespace snakeway {
namespace {

constexpr std::array<Point, 6> kWindows{
    {{800, 600}, {1280, 720}, {3840, 2160}, {3440, 1440}, {640, 720}, {1080, 1920}}};

class Filming : public testing::Test {
protected:
    Filming() {
        world.movers = {carAt(1, 1000, 1000), carAt(2, 5000, 3000), carAt(3, 3000, 500)};
        camera.setViewport({0, 0, 1280, 720});
    }

    /// The furthest that the picture moved in one frame, in units.
    float film(float seconds, std::vector<Event> events = {}) {
        const View view = viewOf(world);
        float furthest = 0;
        for (int frame = 0; frame < std::lround(seconds * 60); ++frame) {
            const Point before = camera.visible().centre();
            camera.update(view, std::exchange(events, {}), kFrameSeconds);
            furthest = std::max(furthest, lengthOf(camera.visible().centre() - before));
        }
        return furthest;
    }

    [[nodiscard]] float distanceTo(float x, float y) const {
        return lengthOf(camera.visible().centre() - Point{x, y});
    }

    World world = emptyMatch(Ground::Field, {6000, 4000}, {1280, 720}, 3);
    Camera camera;
};

TEST_F(Filming, TheDirectorKeepsEveryoneWhoHasOnlyAControllerInView) {
    world.players[0].sharedScreen = world.players[2].sharedScreen = true;
    const auto sees = [this](const Mover& mover) {
        return camera.visible().contains(toPoint(mover.position));
    };
    // Player 2 has all the excitement, and the other two drive apart.
    for (int frame = 0; frame < 180; ++frame) {
        world.movers[0].position.y += 12 * kUnit;
        world.movers[2].position.x += 12 * kUnit;
        film(kFrameSeconds, {{.kind = EventKind::Bite, .player = 2, .amount = 30}});
        ASSERT_TRUE(sees(world.movers[0]) && sees(world.movers[2])) << frame;
    }
    world.movers[2] = carAt(3, 1200, 3000);
    film(2);
    EXPECT_TRUE(sees(world.movers[0]) && sees(world.movers[2]));
    EXPECT_LT(camera.visible().width, 2000) << "It closes in when they are together";

    world.movers.pop_back();
    film(1.5F);
    EXPECT_GE(camera.visible().width, 6000) << "A respawn may be anywhere";
    world.players[0].away = world.players[2].out = true;
    film(5, {{.kind = EventKind::Bite, .player = 2, .amount = 30}});
    EXPECT_EQ(camera.subject(), 2);
}

TEST_F(Filming, APhoneCropsAViewThatWouldBeTooSmallAndFollowsItsPlayer) {
    world = emptyMatch(Ground::Board, {1920, 1088}, {1920, 1088}, 1);
    world.movers = {carAt(1, 1800, 500)};
    camera.setViewport({0, 0, 360, 640});
    camera.setLeastScale(0.4F);
    camera.play(1);
    film(1);
    EXPECT_FLOAT_EQ(camera.transform().scale, 0.4F);
    EXPECT_TRUE(camera.visible().contains({1800, 500}));
}

TEST_F(Filming, NoWindowShowsAPlayerMoreThanTheArenasView) {
    for (const World& arena : {world, emptyMatch(Ground::Road, {6000, 900}, {1600, 900}, 1)}) {
        world = arena;
        world.movers = {carAt(1, 3000, 450)};
        for (const Point window : kWindows) {
            camera.setViewport({0, 0, window.x, window.y});
            camera.play(1);
            camera.zoom(0.1F);
            film(1);
            EXPECT_LE(camera.visible().width, toPoint(world.arena.view).x + 0.5F) << window.x;
            EXPECT_LE(camera.visible().height, toPoint(world.arena.view).y + 0.5F) << window.x;
            EXPECT_TRUE(camera.visible().contains({3000, 450})) << window.x;
        }
    }
}

TEST_F(Filming, AnArenaThatFitsIsShownWholeInAnyWindow) {
    world = emptyMatch(Ground::Board, {640, 640}, {640, 640}, 1);
    EXPECT_TRUE(fitsOneView(world.arena));
    camera.play(1);
    for (const Point window : kWindows) {
        camera.setViewport({100, 50, window.x, window.y});
        film(kFrameSeconds);
        EXPECT_TRUE(camera.visible().contains({0, 0}) && camera.visible().contains({640, 640})) << window.x;
        EXPECT_EQ(camera.toArena(camera.viewport().centre()), inUnits(320, 320));
    }
}

TEST_F(Filming, FollowsThroughADeathAndARespawnWithoutAJump) {
    camera.follow(1);
    film(1);
    EXPECT_LT(distanceTo(1000, 1000), 1);
    eraseById(world.movers, 1);
    EXPECT_LT(film(2), 0.01F);
    insertById(world.movers, carAt(1, 4000, 1000));
    EXPECT_LT(film(kFrameSeconds), 30);
    EXPECT_LT(film(1.5F), 120);
    EXPECT_LT(distanceTo(4000, 1000), 20);
}

TEST_F(Filming, RoamsAndZoomsWithinTheArena) {
    camera.follow(1);
    film(1);
    camera.zoom(2);
    film(2);
    EXPECT_EQ(camera.mode(), CameraMode::Follow);
    EXPECT_NEAR(camera.visible().width, 640, 1);
    camera.pan({200, 0});
    film(1);
    EXPECT_EQ(camera.mode(), CameraMode::Roam);
    EXPECT_LT(distanceTo(1100, 1000), 1);
    camera.pan({-1e6F, -1e6F});
    film(1);
    EXPECT_TRUE(camera.visible().contains({0, 0}));
    camera.zoom(1e-6F);
    film(2);
    EXPECT_NEAR(camera.visible().height, 4000, 100);
}

TEST_F(Filming, TheWholeViewHoldsEveryCorner) {
    camera.showWhole();
    film(kFrameSeconds);
    EXPECT_TRUE(camera.visible().contains({0, 0}) && camera.visible().contains({6000, 4000}));
}

TEST_F(Filming, TheDirectorGoesToTheActionButFinishesItsShotFirst) {
    film(1);
    ASSERT_EQ(camera.subject(), 1);
    film(2, {{.kind = EventKind::Bite, .player = 2, .amount = 20}});
    EXPECT_EQ(camera.subject(), 1);
    EXPECT_LT(film(5), 100);
    EXPECT_EQ(camera.subject(), 2);
    EXPECT_LT(distanceTo(5000, 3000), 50);
}

TEST_F(Filming, TheDirectorLingersOnADeathAndThenFollowsTheKiller) {
    film(1);
    eraseById(world.movers, 1);
    film(1, {{.kind = EventKind::Death, .player = 1, .other = 3}});
    EXPECT_EQ(camera.subject(), 1);
    film(1);
    EXPECT_EQ(camera.subject(), 3);
}

class Reel : public testing::Test {
protected:
    /// Ten seconds of play, with `event` halfway.
    void playWith(Event event) {
        for (int tick = 0; tick < 600; ++tick) {
            world.clock = ++world.tick;
            event.tick = world.tick;
            const auto shared = std::make_shared<const World>(world);
            filmed.emplace_back(shared);
            highlights.record(shared, std::span(&event, tick == 300 ? 1 : 0));
        }
    }

    World world = emptyMatch(Ground::Road, {900, 900}, {900, 900}, 9);
    Highlights highlights;
    std::vector<std::weak_ptr<const World>> filmed;
};

TEST_F(Reel, PlaysTheBestMomentsFirstSlowlyAndThenAgain) {
    EXPECT_FALSE(highlights.play(kFrameSeconds));
    for (const int amount : {3, 9, 1, 7, 2}) {
        playWith({.kind = EventKind::Bite, .player = amount, .other = 4, .amount = amount});
    }
    std::vector<PlayerId> subjects;
    std::vector<PlayerId> biters;
    double tick = 0;
    while (subjects.size() < 4) {
        const HighlightFrame frame = highlights.play(kFrameSeconds).value();
        if (frame.first) {
            subjects.push_back(frame.subject);
            EXPECT_NE(frame.caption.find("P4"), std::string::npos);
        } else {
            ASSERT_GT(frame.view.tick, tick);
            ASSERT_LE(frame.view.tick, tick + 0.5);
        }
        tick = frame.view.tick;
        std::ranges::transform(frame.events, std::back_inserter(biters), &Event::player);
    }
    EXPECT_EQ(subjects, (std::vector{9, 7, 3, 9}));
    EXPECT_EQ(biters, (std::vector{9, 7, 3}));
}

TEST_F(Reel, HoldsBoundedMemoryAndForgetsTheLastMatch) {
    for (int amount = 1; amount <= 20; ++amount) {
        playWith({.kind = EventKind::Bank, .player = 1, .amount = amount});
    }
    EXPECT_LT(std::ranges::count_if(filmed, [](const auto& kept) { return !kept.expired(); }), 300);
    ++world.match.number;
    playWith({.kind = EventKind::Heat});
    EXPECT_FALSE(highlights.play(kFrameSeconds));
}

TEST_F(Reel, KeepsWhatHappensOnTheLastTickOfAMatch) {
    playWith({.kind = EventKind::Heat});
    world.match.phase = Phase::Results;
    const Event bank{.tick = ++world.tick, .kind = EventKind::Bank, .player = 5, .amount = 30};
    highlights.record(std::make_shared<const World>(world), std::array{bank});
    EXPECT_EQ(highlights.play(kFrameSeconds).value().subject, 5);
}

}  // namespace
}  // namespace snakeway
