#include "common/match/standings.hpp"
#include "common/modes/modes.hpp"
#include "tests/bench/balance/audits.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

using enum Direction;

std::vector<int> placesOf(const World& world) {
    std::vector<int> places;
    places.reserve(world.players.size());
    for (const Player& player : world.players) {
        places.push_back(player.place);
    }
    return places;
}

TEST(Respawn, TheDeadAreBackInTwoSecondsAsGhostsAndSolidAfterTwoMore) {
    Stage stage(Mode::Snake, 1);
    const std::int32_t life = stage.snake(1, {19, 5}, Right, 6).life;
    stage.beat();
    EXPECT_EQ(stage.player(1).respawnAt, stage.world.clock + std::chrono::seconds{2});
    stage.tick(119);
    EXPECT_FALSE(stage.alive(1));
    stage.tick();
    EXPECT_EQ(stage.trailOf(1).length, 3);
    EXPECT_NE(stage.trailOf(1).life, life);
    stage.tick(119);
    EXPECT_TRUE(stage.trailOf(1).ghost);
    stage.tick();
    EXPECT_FALSE(stage.trailOf(1).ghost);
}

TEST(Ghost, NeitherHarmsNorIsHarmedNorEats) {
    Stage stage(Mode::Snake, 3);
    stage.snake(1, {8, 5}, Right, 6).ghost = true;
    stage.snake(2, {9, 2}, Up, 6);
    stage.snake(3, {6, 6}, Up, 3);
    stage.food({10, 5});
    stage.beat(2);
    EXPECT_TRUE(stage.history.empty());
    EXPECT_EQ(stage.world.items.size(), 1U);
}

TEST(Ghost, TurnsAlongAnEdgeWithoutEverReversing) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {18, 0}, Right, 3).ghost = true;
    stage.turn(1, Up);
    stage.turn(1, Left);
    stage.beat(3);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{19, 2}));
}

TEST(Ghost, DoesNotBankOrWreck) {
    Stage stage(Mode::Highway, 2);
    Mover& car = stage.mover(1, inCells({10, 10}));
    car.ghost = true;
    car.cargo = 3;
    stage.vehicle(inCells({10, 9}), inCells({2, 3}), 180);
    Scheduled& opening = stage.vehicle(inCells({10, 9}), inCells({5, 1}), 180);
    opening.effect = Effect::Toll;
    opening.payout = 1;
    stage.tick(60);
    EXPECT_TRUE(stage.history.empty());
}

TEST(Ghost, WaitsWhileInsideAnotherAndIsMovedClearAtFourSeconds) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(200, 500));
    const Mover before = stage.mover(2, inUnits(210, 500));
    stage.moverOf(2).ghost = true;
    stage.tick(239);
    EXPECT_TRUE(stage.moverOf(2).ghost);
    EXPECT_EQ(stage.moverOf(2).position, before.position);
    stage.tick();
    EXPECT_FALSE(stage.moverOf(2).ghost);
    EXPECT_NE(stage.moverOf(2).life, before.life);
    EXPECT_FALSE(overlap(boxOf(stage.moverOf(1)), boxOf(stage.moverOf(2))));
}

TEST(Ghost, TenThousandSpawnsInCrowdsHarmNobody) {
    for (const auto& [mode, spawns] :
         {std::pair{Mode::Snake, 8000}, {Mode::Racer, 1000}, {Mode::Hunt, 300}, {Mode::Highway, 700}}) {
        const GhostAudit audit = auditGhosts(mode, spawns);
        EXPECT_EQ(std::tuple(audit.deeds, audit.solidInsideAnother, audit.overdue), std::tuple(0, 0, 0))
            << infoOf(mode).name;
    }
}

TEST(Ghost, TheAuditNoticesBrokenPromises) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(200, 500));
    stage.mover(2, inUnits(210, 500)).ghost = true;
    const World before = stage.world;
    stage.moverOf(2).ghost = false;
    GhostAudit audit;
    audit.watch(before, stage.world, {{.kind = EventKind::Bump, .player = 1, .other = 2}});
    EXPECT_EQ(std::pair(audit.deeds, audit.solidInsideAnother), std::pair(1, 1));
}

TEST(Match, NothingMovesUntilTheCountdownEndsOrWhilePaused) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 500));
    stage.hold(1, kHoldRight);
    stage.world.match.phase = Phase::Countdown;
    stage.world.match.phaseEndsAt = Tick{10};
    stage.tick(9);
    EXPECT_EQ(stage.moverOf(1).position, inUnits(100, 500));
    stage.tick();
    EXPECT_TRUE(stage.playing());
    stage.world.match.paused = true;
    World frozen = stage.world;
    stage.tick(50);
    frozen.tick += Tick{50};
    EXPECT_TRUE(stage.world == frozen);
    EXPECT_EQ(stage.world.clock, Tick{1});
}

TEST(Match, TheClockEndsItAndEqualsShareAPlace) {
    Stage stage(Mode::Hunt, 4, {.seconds = 2});
    stage.player(1).score = stage.player(3).score = 5;
    stage.player(4).score = 9;
    stage.tick(119);
    EXPECT_TRUE(stage.playing());
    stage.tick();
    EXPECT_EQ(stage.world.match.phase, Phase::Results);
    EXPECT_EQ(placesOf(stage.world), (std::vector{2, 4, 2, 1}));
}

TEST(Match, WithLivesTheLastOneStandingWinsAndLateJoinersWatch) {
    Stage stage(Mode::Snake, 3, {.lives = 1});
    stage.snake(1, {5, 0}, Up, 3);
    stage.snake(2, {9, 1}, Up, 3);
    stage.snake(3, {5, 10}, Right, 3);
    stage.player(1).score = 50;
    stage.join(4);
    EXPECT_TRUE(stage.player(4).out);
    EXPECT_FALSE(stage.alive(4));
    stage.beat();
    EXPECT_TRUE(stage.playing());
    stage.beat();
    EXPECT_EQ(placesOf(stage.world), (std::vector{3, 2, 1, 4}));
}

TEST(Match, AloneAPlayerGoesOnToTheLastLife) {
    HeadlessMatch match(Mode::Snake, numberedPlayers(1), {.seconds = 0, .lives = 3});
    int deaths = 0;
    while (match.playing()) {
        match.step();
        deaths += static_cast<int>(std::ranges::count(match.events, EventKind::Death, &Event::kind));
    }
    EXPECT_EQ(deaths, 3);
    EXPECT_TRUE(match.player(1).out);
    EXPECT_EQ(match.player(1).place, 1);
}

TEST(Match, WithLivesItEndsWhenTheLastRivalLeaves) {
    HeadlessMatch match(Mode::Racer, numberedPlayers(2), {.lives = 3});
    match.leave(1);
    match.step();
    EXPECT_EQ(match.player(2).place, 1);
}

TEST(Match, ALateJoinerDropsInAsAGhostWithNoReset) {
    HeadlessMatch match(Mode::Snake, numberedPlayers(4));
    match.step();
    const World before = match.world;
    match.join(900);
    EXPECT_TRUE(findById(match.world.trails, 900)->ghost);
    match.leave(900);
    EXPECT_TRUE(match.world == before);
}

TEST(Match, TheArenaWidensWhenManyDropInAndNobodyIsMoved) {
    for (const ModeInfo& info : allModes()) {
        HeadlessMatch match(info.mode, numberedPlayers(2));
        const World before = match.world;
        for (PlayerId id = 3; id <= 32; ++id) {
            match.join(id);
        }
        const Vec fitted = HeadlessMatch(info.mode, numberedPlayers(32)).world.arena.size;
        EXPECT_GT(match.world.arena.size.x, fitted.x * 3 / 4) << info.name;
        EXPECT_LE(match.world.arena.size.x, fitted.x) << info.name;
        for (const Trail& trail : before.trails) {
            EXPECT_TRUE(*findById(match.world.trails, trail.id) == trail);
        }
        for (const Mover& mover : before.movers) {
            EXPECT_TRUE(*findById(match.world.movers, mover.id) == mover);
        }
    }
}

TEST(Match, ANewOneClearsResultsButNotFeatsOrCupPointsAndGivesNewLives) {
    HeadlessMatch match(Mode::Snake, numberedPlayers(1));
    const std::int32_t life = match.world.trails.at(0).life;
    match.player(1) = {.id = 1, .score = 5, .out = true, .place = 2, .cupPoints = 7, .feats = {.bites = 3}};
    const Referee next(match.world, Mode::Hunt, {}, 2);
    EXPECT_TRUE(match.player(1) ==
                (Player{.id = 1, .species = Species::Hero, .cupPoints = 7, .feats = {.bites = 3}}));
    EXPECT_NE(match.world.movers.at(0).life, life);
    EXPECT_TRUE(match.world.trails.empty() && match.world.items.empty());
}

TEST(Standings, ARaceIsRankedByExactDistance) {
    World world{.match = {.mode = Mode::Racer}, .players = numberedPlayers(2)};
    world.players[1].distance.value = 1;
    EXPECT_EQ(standings(world).at(0).player, 2);
    EXPECT_EQ(standings(world).at(1).place, 2);
}

TEST(Standings, ACupPaysByPlaceAndIsRankedByItsPoints) {
    EXPECT_EQ((std::vector{cupPointsFor(1, 4), cupPointsFor(2, 4), cupPointsFor(4, 4), cupPointsFor(0, 4)}),
              (std::vector{6, 3, 1, 0}));
    World world{.players = numberedPlayers(2)};
    world.players[0].score = 99;
    world.players[1].cupPoints = 1;
    EXPECT_EQ(cupStandings(world).at(0).player, 2);
}

TEST(Standings, AwardsGoOnlyToThoseWhoEarnedThem) {
    World world{.players = numberedPlayers(3)};
    EXPECT_TRUE(awards(world).empty());
    world.players[0].feats = {.longestSnake = 12, .closestMiss = 9 * kUnit};
    world.players[1].feats = {.longestSnake = 41, .bites = 1};
    world.players[2].feats = {.closestMiss = 2 * kUnit};
    EXPECT_EQ(awards(world), (std::vector<Award>{{AwardKind::LongestSnake, 2, 41},
                                                 {AwardKind::ClosestMiss, 3, 2 * kUnit},
                                                 {AwardKind::MostBites, 2, 1}}));
}

TEST(Modes, TheTableIsInOrderAndKnowsItsNames) {
    int index = 0;
    for (const ModeInfo& info : allModes()) {
        EXPECT_EQ(static_cast<int>(info.mode), index++);
        EXPECT_EQ(modeNamed(info.name), info.mode);
    }
    EXPECT_EQ(modeNamed("cup"), std::nullopt);
    for (const ModeSwitch& option : modeSwitches()) {
        EXPECT_TRUE(option.key.starts_with(std::string(infoOf(option.mode).name) + "."));
        EXPECT_FALSE(GameSettings{}.*option.value);
    }
}

}  // namespace
}  // namespace snakeway
