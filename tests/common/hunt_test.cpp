#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

Mover& putMonster(Stage& stage, Vec position) {
    Mover& monster = stage.moverOf(kFirstMonsterId);
    monster.position = monster.waypoint = position;
    return monster;
}

TEST(Hunt, TheFieldAndItsMonstersGrowWithEveryThirdPlayer) {
    for (const auto& [players, monsters] : {std::pair{1, 1}, {2, 1}, {3, 2}, {5, 2}, {9, 4}, {64, 22}}) {
        const HeadlessMatch match(Mode::Hunt, numberedPlayers(players));
        EXPECT_EQ(std::ranges::count(match.world.movers, Look::Monster, &Mover::look), monsters);
        const Vec size = match.world.arena.size / kUnit;
        EXPECT_NEAR(size.x * size.y / (512.0 * 480), monsters, 0.03);
    }
    const HeadlessMatch solo(Mode::Hunt, numberedPlayers(1));
    EXPECT_EQ(solo.world.arena.size, inUnits(512, 480));
    EXPECT_EQ(solo.world.movers.at(0).position, inUnits(256, 240));
    EXPECT_EQ(solo.world.movers.at(0).size, inUnits(32, 32));
    EXPECT_EQ(solo.world.movers.at(1).size, inUnits(30, 32));
}

TEST(Hunt, AHeroRuns256ASecondWhileKeysAreHeldAndNoFasterDiagonally) {
    for (const auto& [steering, covered] :
         {std::pair{kHoldRight, inUnits(256, 0)}, {{kFullSteer, kFullSteer, true}, inUnits(181, 181)}}) {
        Stage stage(Mode::Hunt, 1);
        putMonster(stage, inUnits(60, 400));
        stage.mover(1, inUnits(100, 100));
        stage.hold(1, steering);
        stage.tick(60);
        stage.hold(1, {});
        stage.tick(10);
        EXPECT_EQ(stage.moverOf(1).position, inUnits(100, 100) + covered);
    }
}

TEST(Hunt, HeroesWhoTouchAMonsterTogetherEachScoreAndStayThere) {
    Stage stage(Mode::Hunt, 2);
    const std::int32_t life = putMonster(stage, inUnits(200, 200)).life;
    stage.mover(1, inUnits(166, 200));
    stage.mover(2, inUnits(234, 200));
    stage.hold(1, kHoldRight);
    stage.hold(2, kHoldLeft);
    stage.tick();
    EXPECT_EQ(stage.player(1).score, 1);
    EXPECT_EQ(stage.player(2).score, 1);
    EXPECT_EQ(stage.seen(EventKind::Catch).size(), 2U);
    EXPECT_EQ(stage.moverOf(1).position, inUnits(166, 200) + (Vec{256, 0}));
    EXPECT_NE(stage.moverOf(kFirstMonsterId).life, life);
}

TEST(Hunt, RecenterSendsTheCatcherBack) {
    Stage stage(Mode::Hunt, 1, {.huntRecenter = true});
    putMonster(stage, inUnits(100, 100));
    const std::int32_t life = stage.mover(1, inUnits(100, 100)).life;
    stage.tick();
    EXPECT_EQ(stage.moverOf(1).position, inUnits(256, 240));
    EXPECT_NE(stage.moverOf(1).life, life);
}

TEST(Hunt, AMonsterReappearsAwayFromEdgesAndHeroesAndStandsStill) {
    Stage stage(Mode::Hunt, 2);
    stage.mover(1, inUnits(100, 100));
    stage.mover(2, inUnits(256, 240));
    const Vec field = stage.world.arena.size;
    for (int round = 1; round <= 500; ++round) {
        stage.moverOf(1).position = stage.moverOf(kFirstMonsterId).position;
        stage.tick();
        const Box monster = boxOf(stage.moverOf(kFirstMonsterId));
        ASSERT_EQ(keptInside(monster.grown(32 * kUnit), field), monster.centre);
        stage.tick(3);
        ASSERT_EQ(stage.moverOf(kFirstMonsterId).position, monster.centre);
        ASSERT_EQ(stage.player(1).score + stage.player(2).score, round);
    }
}

TEST(Hunt, AFleeingMonsterAnnouncesItsWaypointAndRunsFromTheHero) {
    Stage stage(Mode::Hunt, 1, {.huntFlee = true});
    putMonster(stage, inUnits(256, 240));
    stage.mover(1, inUnits(200, 240));
    stage.tick();
    const Mover announced = stage.moverOf(kFirstMonsterId);
    EXPECT_GT(announced.waypoint.x, announced.position.x);
    stage.tick(29);
    EXPECT_EQ(stage.moverOf(kFirstMonsterId).position, announced.position);
    stage.tick(60);
    EXPECT_EQ(stage.moverOf(kFirstMonsterId).position, announced.waypoint);
    EXPECT_NE(stage.moverOf(kFirstMonsterId).waypoint, announced.waypoint);
}

}  // namespace
}  // namespace snakeway
