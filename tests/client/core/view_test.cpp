#include <cmath>
#include <utility>

#include <gtest/gtest.h>

#include "client/core/controls.hpp"
#include "client/core/corrections.hpp"
#include "client/core/offset_tracker.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

Point positionIn(const View& view, PlayerId id) {
    return std::ranges::find(view.movers, id, [](const MoverView& mover) { return mover.state.id; })
        ->position;
}

TEST(Blend, MovesSmoothlyButNeverAcrossARespawn) {
    World from{.tick = Tick{10}, .clock = Tick{10}, .movers = {{.id = 1}, {.id = 2}}};
    from.scheduled.push_back({.id = 1, .course = {.velocity = {0, 2 * kUnit}}});
    World to = from;
    to.tick = to.clock = Tick{12};
    to.movers = {{.id = 1, .position = {8 * kUnit, 0}}, {.id = 2, .life = 1, .position = {500 * kUnit, 0}}};
    const View view = blend(std::make_shared<World>(from), std::make_shared<World>(to), 10.5);
    EXPECT_EQ(positionIn(view, 1), (Point{2, 0}));
    EXPECT_EQ(positionIn(view, 2), (Point{0, 0}));
    EXPECT_EQ(view.scheduled[0].position, (Point{0, 21}));
}

TEST(Blend, ASnakeSlidesHeadAndTailThroughItsStride) {
    World world{.tick = Tick{10}, .clock = Tick{10}, .handling = {.beat = Tick{8}, .lastBeat = Tick{8}}};
    Trail& trail = world.trails.emplace_back(Trail{.id = 1, .odometer = 1, .head = {1, 1}, .length = 2});
    trail.steps.pushNewest(Direction::Right);
    trail.steps.pushNewest(Direction::Down);
    const auto shared = std::make_shared<World>(world);
    EXPECT_EQ(blend(shared, shared, 10).trails[0].spine, (std::vector<Point>{{48, 24}, {48, 16}, {24, 16}}));
}

TEST(Corrections, AMoverGlidesToItsTruePlace) {
    MoverFade fade;
    fade.correct({.position = {10, 0}}, {.position = {0, 0}});
    MoverView pose;
    fade.apply(pose, 1);
    EXPECT_GT(pose.position.x, 5);
    pose = {};
    fade.apply(pose, kCorrectionFade);
    EXPECT_LT(pose.position.x, 1);
}

TEST(Corrections, ASnakeBacksOutAndRunsUpTheRightBranchAlongTheGrid) {
    const TrailView drawn{.spine = {{64, 0}, {32, 0}, {0, 0}}};
    const TrailView truth{.spine = {{32, 32}, {32, 0}, {0, 0}}};
    TrailFade fade;
    fade.correct(drawn, truth);
    for (const Point head : {Point{48, 0}, Point{32, 0}, Point{32, 16}, Point{32, 32}}) {
        TrailView pose = truth;
        fade.apply(pose, kCorrectionFade / 4);
        EXPECT_EQ(pose.spine.front(), head);
        EXPECT_EQ(pose.spine.back(), (Point{0, 0}));
    }
}

TEST(Controls, ATapBetweenTwoTicksCountsForOne) {
    Controls controls;
    controls.steer(1, {.x = kFullSteer, .boost = true});
    controls.steer(1, {});
    controls.turn(1, Direction::Up);
    controls.turn(1, Direction::Left);
    EXPECT_EQ(controls.take()[1], (Input{{.x = kFullSteer, .boost = true}, Direction::Up}));
    EXPECT_EQ(controls.take()[1], (Input{{}, Direction::Left}));
    EXPECT_EQ(controls.take()[1], Input{});
}

TEST(OffsetTracker, RisesWithJitterAndComesBackWithoutJumping) {
    OffsetTracker tracker({.margin = 0.5, .mostAboveMedian = 8, .riseRate = 0.2, .fallRate = 0.02});
    Time now{};
    double offset = 100.5;
    const auto settle = [&](int jitter) {
        for (int sample = 0; sample < 900; ++sample) {
            now += 16'667us;
            tracker.add(now, 100 + (sample % 10 == 9 ? jitter : 0));
            const double next = tracker.offsetAt(now);
            EXPECT_NEAR(next, std::exchange(offset, next), 0.21);
        }
        return offset;
    };
    EXPECT_DOUBLE_EQ(settle(0), 100.5);
    EXPECT_DOUBLE_EQ(settle(4), 104.5);
    EXPECT_DOUBLE_EQ(settle(50), 108.5);
    EXPECT_DOUBLE_EQ(settle(0), 100.5);
}

class HuntOnScreen : public ::testing::Test {
protected:
    Guest& windowed(ClientOptions options, const LinkQuality& link) {
        Guest& guest = lan.join(std::move(options), link);
        guest.draws = true;
        return guest;
    }

    /// Away from the nearer side, so that there is room to run.
    Steering inward(PlayerId id) {
        const bool left = findById(lan.world().movers, id)->position.x < lan.world().arena.size.x / 2;
        return {.x = static_cast<std::int8_t>(left ? kFullSteer : -kFullSteer)};
    }

    Simulation lan{{.mode = Mode::Hunt, .bots = 0, .autoStart = true}};
};

TEST_F(HuntOnScreen, FourPlayersAtOneClientEachMoveBeforeTheServerKnows) {
    Guest& couch = windowed({.names = {"a", "b", "c", "d"}}, kWeakWifi);
    lan.run(4s);
    for (int local = 0; local < kMaxLocalPlayers; ++local) {
        const PlayerId id = couch.client().seats()[static_cast<std::size_t>(local)];
        const Point before = positionIn(*couch.view, id);
        couch.client().steer(local, inward(id));
        lan.run(16ms);
        EXPECT_NE(positionIn(*couch.view, id).x, before.x);
        EXPECT_EQ(findById(lan.world().movers, id)->velocity, Vec{});
    }
}

TEST_F(HuntOnScreen, MovementIsEvenAtAnyFrameRate) {
    Guest& ada = windowed({}, kWeakWifi);
    Guest& watcher = windowed({.spectate = true}, kWeakWifi);
    for (const Time frameTime : {33'333us, 16'667us, 6'944us}) {
        ada.frameTime = watcher.frameTime = frameTime;
        ada.client().steer(0, {});
        lan.run(8s);
        ada.client().steer(0, inward(ada.seat()));
        lan.run(400ms);
        int frames = 0;
        for (Guest* guest : {&ada, &watcher}) {
            guest->afterFrame = [&, guest, last = positionIn(*guest->view, ada.seat()).x]() mutable {
                const float x = positionIn(*guest->view, ada.seat()).x;
                const float pace =
                    std::abs(x - std::exchange(last, x)) / std::chrono::duration<float>(frameTime).count();
                EXPECT_NEAR(pace, 256, 256 * 0.21);
                ++frames;
            };
        }
        lan.run(300ms);
        EXPECT_GE(frames, 16);
        ada.afterFrame = watcher.afterFrame = nullptr;
    }
}

TEST_F(HuntOnScreen, ExtrapolationIsShortAndBounded) {
    Guest& ada = lan.join();
    Guest& watcher = windowed({.spectate = true}, kCable);
    lan.run(4s);
    ada.client().steer(0, inward(ada.seat()));
    lan.run(200ms);
    watcher.unplugged = true;
    lan.run(700ms);
    const float lastKnown = toPoint(findById(watcher.client().world()->movers, ada.seat())->position).x;
    EXPECT_NEAR(std::abs(positionIn(*watcher.view, ada.seat()).x - lastKnown), 25.6, 0.1);
}

}  // namespace
}  // namespace snakeway::testing
