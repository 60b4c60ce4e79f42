#include "common/world/motion.hpp"

#include <cmath>

#include "common/modes/modes.hpp"
#include "common/rules/random.hpp"
#include "common/world/car_contacts.hpp"
#include "common/world/fields.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

TEST(Geometry, SquareRootsAreRoundedDown) {
    for (const std::int64_t root : {1LL, 2LL, 3LL, 255LL, 256LL, 3'000'000'000LL}) {
        EXPECT_EQ(squareRoot(root * root), root);
        EXPECT_EQ(squareRoot(root * root - 1), root - 1);
    }
}

TEST(Geometry, ASweptTestAgreesWithFineSampling) {
    constexpr Fixed kSamples = 512;
    Random random(1);
    int meetings = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const auto vec = [&](int low, int high) {
            return Vec{random.between(low, high), random.between(low, high)} * kSamples;
        };
        const Sweep a{{vec(-9, 9), vec(1, 6)}, vec(-12, 12)};
        const Sweep b{{vec(-9, 9), vec(1, 6)}, vec(-12, 12)};
        bool sampled = false;
        for (Fixed sample = 0; sample <= kSamples; ++sample) {
            const auto at = [&](const Sweep& sweep) {
                return Box{sweep.start() + sweep.motion * sample / kSamples, sweep.box.size};
            };
            sampled = sampled || overlap(at(a), at(b));
        }
        ASSERT_EQ(meet(a, b), sampled) << "trial " << trial;
        ASSERT_EQ(meet(b, a), sampled);
        meetings += sampled ? 1 : 0;
    }
    EXPECT_GT(meetings, 200);
}

TEST(Motion, SteeringIsClamped) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 100));
    stage.hold(1, {127, -128});
    EXPECT_TRUE(stage.moverOf(1).steering == (Steering{kFullSteer, -kFullSteer}));
}

TEST(Motion, APointerBringsAMoverToRestOnItsTargetNoFasterThanKeys) {
    for (const Mode mode : {Mode::Racer, Mode::Hunt, Mode::Highway}) {
        Stage stage(mode, 2);
        stage.mover(1, inUnits(60, 400));
        const Vec target = inUnits(350, 100);
        for (int tick = 0; tick < 150; ++tick) {
            stage.hold(1, steerToward(stage.world, stage.moverOf(1), target));
            advance(stage.world);
            ASSERT_LE(stage.moverOf(1).velocity.x, stage.world.handling.topSpeed);
            ASSERT_LE(stage.moverOf(1).position.x, target.x + 2 * kUnit)
                << "overshot in " << infoOf(mode).name;
        }
        const Vec miss = stage.moverOf(1).position - target;
        EXPECT_LT(std::hypot(miss.x, miss.y), 3 * kUnit);
        EXPECT_EQ(stage.moverOf(1).velocity, Vec{});
    }
}

TEST(Motion, AHeldBoostDoesNotStutterOnAnEmptyTank) {
    Stage stage(Mode::Highway, 2);
    stage.mover(1, inCells({10, 10})).boost = {};
    stage.hold(1, {.boost = true});
    int changes = 0;
    for (int tick = 0; tick < 120; ++tick) {
        const bool before = stage.moverOf(1).boosting;
        stage.tick();
        changes += stage.moverOf(1).boosting != before ? 1 : 0;
    }
    EXPECT_EQ(changes, 3);
}

/// Sets about a quarter of the numbers to one end of their range, or to a small value within it.
template <typename Kind>
void damage(Kind& entity, Random& random) {
    forEachField<Kind>([&](auto field) {
        using Value = std::remove_reference_t<decltype(field.of(entity))>;
        if constexpr (!std::is_same_v<Value, std::string> && !std::is_same_v<Value, Steps>) {
            const Range range = field.range;
            const std::array values{range.min, range.max,
                                    std::clamp<std::int64_t>(random.between(-2, 9), range.min, range.max)};
            if (random.chance(25)) {
                field.of(entity) = static_cast<Value>(values.at(static_cast<std::size_t>(random.below(3))));
            }
        }
    });
}

// A crash fails this in any build, and an overflow does under the sanitizers.
TEST(Motion, PredictionAndBotsSurviveAnyWorldThatADecoderAccepts) {
    Random random(1);
    for (const ModeInfo& info : allModes()) {
        HeadlessMatch match(info.mode, numberedPlayers(4), {.arena = builtInArena("ring")});
        const Driver reckless = recklessDriver(1);
        for (int trial = 0; trial < 150; ++trial) {
            for (int tick = 0; tick < 10; ++tick) {
                match.step(reckless);
            }
            World world = match.world;
            damage(world, random);
            forEachList([&](auto list) {
                for (auto& entity : world.*list) {
                    damage(entity, random);
                }
            });
            world.match.phase = Phase::Playing;
            world.match.paused = false;
            const Tick clock = world.clock;
            const Driver bots = botDriver(BotLevel::Hard, 1);
            for (int tick = 0; tick < 30; ++tick) {
                const PlayerId seat = 1 + tick % 4;
                applyInput(world, seat, tick < 8 ? bots(world, seat) : reckless(world, seat));
                advance(world);
                predictCarContacts(world);
            }
            ASSERT_EQ(world.clock, clock + Tick{30});
            for (const Trail& trail : world.trails) {
                ASSERT_LE(std::ssize(cellsOf(world.arena, trail)), trail.length);
                ASSERT_LT(strideOf(world, trail).began, strideOf(world, trail).ends);
            }
            for (const Mover& mover : world.movers) {
                ASSERT_LE(std::abs(steerToward(world, mover, {}).x), kFullSteer);
            }
        }
    }
}

}  // namespace
}  // namespace snakeway
