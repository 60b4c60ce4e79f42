#include <set>

#include "common/world/motion.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

using enum Direction;

constexpr Vec kLaneCarSize = inUnits(56, 96);

struct Highway : testing::Test, Stage {
    Highway() : Stage(Mode::Highway, 4) {}

    /// A gate whose line is at the top of `row`, open from column 10 to 14.
    void gate(int row, int payout) {
        for (const auto& [first, columns] : {std::pair{0, 10}, {10, 5}, {15, 17}}) {
            Scheduled& piece =
                vehicle(inCells({first, row}) + inCells({columns, 0}) / 2, inCells({columns, 1}), 180);
            piece.effect = Effect::Toll;
            piece.look = first == 10 ? Look::GateOpening : Look::GateBarrier;
            piece.payout = first == 10 ? payout : 0;
        }
    }

    [[nodiscard]] int spilled() const { return static_cast<int>(world.items.size()); }
};

TEST_F(Highway, HalfAreSnakesOfFourAndHalfAreCars) {
    HeadlessMatch match(Mode::Highway, numberedPlayers(7));
    match.join(8);
    EXPECT_EQ(match.world.trails.size(), 4U);
    EXPECT_EQ(match.world.movers.size(), 4U);
    EXPECT_EQ(match.world.trails[0].length, 4);
}

TEST_F(Highway, ABoostingSnakeStepsBetweenStepsAndBurnsTailDownToFour) {
    snake(1, {8, 5}, Right, 6);
    hold(1, {.boost = true});
    beat();
    tick(3);
    EXPECT_EQ(trailOf(1).head.x, 10);
    EXPECT_EQ(strideOf(world, trailOf(1)).began, world.clock);
    beat(6);
    EXPECT_EQ(trailOf(1).length, 4);
    const int before = trailOf(1).head.x;
    beat(2);
    EXPECT_EQ(trailOf(1).head.x, before + 2);
    EXPECT_EQ(spilled(), 0);
}

TEST_F(Highway, ACarIsFasterHasInertiaAndRechargesItsBoost) {
    mover(1, inCells({2, 5}));
    hold(1, kHoldRight);
    tick(5);
    EXPECT_LT(moverOf(1).velocity.x, world.handling.topSpeed / 2);
    tick(20);
    EXPECT_GT(moverOf(1).velocity.x, kCellSize / 7);
    hold(1, {.x = kFullSteer, .boost = true});
    tick(20);
    EXPECT_GT(moverOf(1).velocity.x, world.handling.topSpeed);
    EXPECT_LT(moverOf(1).boost.value, kFullBoost);
    hold(1, {});
    tick(90);
    EXPECT_EQ(moverOf(1).boost.value, kFullBoost);
}

TEST_F(Highway, FoodIsCargoAndScoresNothingYet) {
    snake(1, {5, 5}, Right, 4);
    mover(2, centreOf({20, 20}));
    food({7, 5});
    food({20, 20});
    food({20, 21});
    beat(4);
    EXPECT_EQ(trailOf(1).length, 5);
    EXPECT_EQ(moverOf(2).cargo, 2);
    EXPECT_EQ(player(1).score + player(2).score, 0);
}

TEST_F(Highway, ANearMissEarnsACarCargo) {
    mover(1, inCells({10, 10}));
    vehicle(inCells({12, 6}), kLaneCarSize, 120);
    tick(120);
    EXPECT_EQ(moverOf(1).cargo, 1);
}

TEST_F(Highway, AnOpeningBanksCargoAndShortensASnakeToFour) {
    snake(1, {10, 10}, Up, 9);
    mover(2, centreOf({13, 10})).cargo = 3;
    gate(8, 2);
    tick(40);
    EXPECT_EQ(player(1).score, 10);
    EXPECT_EQ(player(2).score, 6);
    EXPECT_EQ(trailOf(1).length, 4);
    EXPECT_EQ(moverOf(2).cargo, 0);
    EXPECT_EQ(seen(EventKind::Bank).size(), 2U);
    EXPECT_EQ(spilled(), 0);
}

TEST_F(Highway, ABarrierSpillsCargoButHarmsNobody) {
    snake(1, {9, 10}, Up, 9);
    mover(2, centreOf({15, 10})).cargo = 3;
    mover(3, centreOf({25, 10}));
    gate(8, 1);
    tick(30);
    EXPECT_EQ(player(1).score + player(2).score, 0);
    EXPECT_EQ(trailOf(1).length, 4);
    EXPECT_EQ(moverOf(2).cargo, 0);
    EXPECT_EQ(seen(EventKind::Spill).size(), 2U);
    EXPECT_EQ(spilled(), 8);
}

TEST_F(Highway, ACarCutsATailThenIsSlowAndCannotCutForTwoSeconds) {
    snake(1, {15, 10}, Right, 12);
    mover(2, centreOf({8, 10}));
    tick();
    EXPECT_EQ(trailOf(1).length, 6);
    EXPECT_EQ(spilled(), 6);
    ASSERT_EQ(seen(EventKind::Cut).size(), 1U);
    EXPECT_EQ(std::tuple(history[0].player, history[0].other, history[0].amount), std::tuple(2, 1, 6));
    EXPECT_EQ(moverOf(2).slowUntil, world.clock + std::chrono::seconds{2});

    snake(3, {15, 11}, Right, 12);
    hold(2, kHoldLeft);
    tick(25);
    EXPECT_EQ(trailOf(3).length, 12);
    EXPECT_EQ(moverOf(2).velocity.x, -world.handling.topSpeed / 3);
}

TEST_F(Highway, SpilledFoodCannotBeTakenForHalfASecond) {
    snake(1, {15, 10}, Right, 12);
    mover(2, centreOf({8, 10}));
    tick(30);
    EXPECT_EQ(moverOf(2).cargo, 0);
    tick();
    EXPECT_GT(moverOf(2).cargo, 0);
}

TEST_F(Highway, TheFrontOfABodyPushesACarAside) {
    snake(1, {15, 10}, Right, 4);
    mover(2, centreOf({13, 8}) + Vec{0, 4 * kUnit}).velocity = {0, 300};
    tick(3);
    EXPECT_EQ(trailOf(1).length, 4);
    EXPECT_LT(moverOf(2).velocity.y, 0);
    EXPECT_TRUE(history.empty());
}

TEST_F(Highway, ABiteKnocksACarClearSpillsHalfAndShieldsItForTwoSeconds) {
    snake(1, {8, 10}, Right, 4);
    mover(2, centreOf({11, 10}) + Vec{0, kUnit}).cargo = 8;
    beat(3);
    ASSERT_EQ(seen(EventKind::Bite).size(), 1U);
    EXPECT_EQ(seen(EventKind::Bite)[0].amount, 4);
    EXPECT_EQ(moverOf(2).cargo, 4);
    EXPECT_EQ(spilled(), 4);
    EXPECT_EQ(player(1).feats.bites, 1);
    EXPECT_GE(gapBetween(boxOf(moverOf(2)), boxOf(Cell{11, 10})).y, 0);
    EXPECT_EQ(moverOf(2).shieldedUntil, seen(EventKind::Bite)[0].tick + std::chrono::seconds{2});

    snake(3, cellAt(moverOf(2).position), Down, 4);
    beat(3);
    EXPECT_EQ(seen(EventKind::Bite).size(), 1U);
    EXPECT_EQ(trailOf(1).head, (Cell{14, 10})) << "the snake goes on";
}

TEST_F(Highway, ABiteBeatsACut) {
    snake(1, {{10, 10}, {11, 10}, {12, 10}, {12, 11}, {11, 11}, {10, 11}, {9, 11}});
    mover(2, centreOf({10, 10}));
    tick();
    EXPECT_EQ(seen(EventKind::Bite).size(), 1U);
    EXPECT_EQ(trailOf(1).length, 7);
}

TEST_F(Highway, TwoBitesAtOnceSpillOnce) {
    snake(1, {9, 10}, Right, 4);
    snake(3, {11, 10}, Left, 4);
    mover(2, centreOf({10, 10})).cargo = 8;
    tick();
    EXPECT_EQ(seen(EventKind::Bite).size(), 2U);
    EXPECT_EQ(moverOf(2).cargo, 4);
}

TEST_F(Highway, EdgesAndBodiesKillSnakesWhoseCargoSpillsButNotTheirPoints) {
    snake(1, {5, 0}, Up, 7);
    snake(2, {4, 1}, Right, 4).growth = 2;
    player(1).score = 9;
    beat();
    EXPECT_EQ(deathOf(1).first, DeathCause::Wall);
    EXPECT_EQ(deathOf(2), std::pair(DeathCause::Body, 1));
    EXPECT_EQ(spilled(), 5);
    EXPECT_EQ(player(1).score, 9);
}

TEST_F(Highway, ABoostingHeadDiesOnAHeadThatStoodStill) {
    snake(1, {12, 10}, Right, 9);
    snake(2, {14, 11}, Up, 4);
    hold(1, {.boost = true});
    beat();
    tick(3);
    EXPECT_EQ(deathOf(1), std::pair(DeathCause::Body, 2));
    EXPECT_TRUE(alive(2));
}

TEST_F(Highway, TrafficWrecksHeadsAndCarsAndTheirCargoSpills) {
    snake(1, {10, 10}, Up, 6);
    mover(2, inCells({20, 10})).cargo = 3;
    vehicle(inCells({10, 7}), kLaneCarSize, 120);
    vehicle(inCells({20, 6}), kLaneCarSize, 120);
    tick(25);
    EXPECT_EQ(deathOf(1).first, DeathCause::Traffic);
    EXPECT_EQ(deathOf(2).first, DeathCause::Traffic);
    EXPECT_EQ(spilled(), 5);
}

TEST_F(Highway, TrafficCutsABodyButNeverBelowFour) {
    snake(1, {15, 5}, Right, 10);
    snake(2, {15, 20}, Right, 10);
    vehicle(inCells({9, 5}), kLaneCarSize, 0);
    vehicle(inCells({13, 20}), kLaneCarSize, 0);
    tick();
    EXPECT_EQ(trailOf(1).length, 6);
    EXPECT_EQ(trailOf(2).length, 4);
    EXPECT_EQ(spilled(), 10);
    EXPECT_EQ(seen(EventKind::Cut).at(0).player, kNobody);
}

TEST_F(Highway, TwoCarsBumpAndKeepTheirCargo) {
    mover(1, inCells({10, 10})).cargo = 2;
    mover(2, inCells({13, 10})).cargo = 2;
    hold(1, kHoldRight);
    tick(25);
    EXPECT_EQ(seen(EventKind::Bump).size(), 1U);
    EXPECT_GT(moverOf(2).position.x, 13 * kCellSize);
    EXPECT_EQ(moverOf(1).cargo + moverOf(2).cargo, 4);
}

/// When each gate of a match leaves the road, in seconds, and what it pays.
std::set<std::pair<double, int>> gatesOf(HeadlessMatch& match, int seconds) {
    std::set<std::pair<double, int>> gates;
    while (match.playing() && match.world.clock < std::chrono::seconds{seconds}) {
        match.step();
        for (const Scheduled& piece : match.world.scheduled) {
            if (piece.look == Look::GateOpening) {
                gates.emplace(std::chrono::duration<double>(piece.course.at).count(), piece.payout);
                const Box box = Box{{piece.course.origin.x, match.world.arena.size.y / 2}, piece.size}.grown(
                    3 * kCellSize);
                EXPECT_EQ(keptInside(box, match.world.arena.size), box.centre)
                    << "openings keep away from the edges";
                EXPECT_EQ(piece.course.origin.y, match.world.arena.size.y);
            }
        }
    }
    return gates;
}

TEST_F(Highway, GatesComeEveryFifteenSecondsAndEachHeatEndsOnADoubleOne) {
    using Gates = std::set<std::pair<double, int>>;
    const auto gatesIn = [](int seconds) {
        HeadlessMatch match(Mode::Highway, numberedPlayers(2), {.seconds = seconds});
        Gates gates = gatesOf(match, seconds == 0 ? 50 : seconds);
        EXPECT_EQ(match.playing(), seconds == 0);
        return gates;
    };
    EXPECT_EQ(gatesIn(120),
              (Gates{{15, 1}, {30, 1}, {45, 1}, {60, 2}, {75, 1}, {90, 1}, {105, 1}, {120, 2}}));
    EXPECT_EQ(gatesIn(50), (Gates{{10, 1}, {25, 2}, {35, 1}, {50, 2}}));
    EXPECT_EQ(gatesIn(5), (Gates{{2.5, 2}, {5, 2}}));
    EXPECT_EQ(gatesIn(0), (Gates{{15, 1}, {30, 1}, {45, 1}}));
}

TEST_F(Highway, TheLastGateReachesEvenTheBottomRowBeforeTheHeatEnds) {
    tick(52 * 60);
    wild = true;
    tick(7 * 60);
    mover(1, {kCellSize, world.arena.size.y}).cargo = 5;
    std::erase_if(world.scheduled, [](const Scheduled& entity) { return isTraffic(entity); });
    tick(60);
    EXPECT_EQ(seen(EventKind::Spill).size(), 1U);
    EXPECT_EQ(world.match.heat, 2);
}

TEST_F(Highway, EveryoneSwapsSpeciesInPlaceAtHalfTimeAndKeepsTheirPoints) {
    tick(60 * 60 - 1);
    snake(1, {10, 12}, Up, 4);
    mover(2, centreOf({20, 12}));
    player(1).score = 7;
    player(3).species = Species::Car;
    player(3).respawnAt = world.clock + Tick{50};
    tick();
    EXPECT_EQ(std::pair(world.match.heat, world.match.heats), std::pair(2, 2));
    EXPECT_EQ(world.match.playEndsAt, std::chrono::seconds{120});
    EXPECT_EQ(seen(EventKind::Heat).at(0).amount, 2);
    EXPECT_EQ(cellAt(moverOf(1).position), (Cell{10, 12}));
    EXPECT_EQ(trailOf(2).head, (Cell{20, 12}));
    EXPECT_TRUE(moverOf(1).ghost && trailOf(2).ghost && trailOf(3).ghost);
    EXPECT_EQ(player(1).score, 7);
}

}  // namespace
}  // namespace snakeway
