#include <map>
#include <set>

#include "common/modes/modes.hpp"
#include "common/world/car_contacts.hpp"
#include "tests/bench/balance/audits.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

constexpr Vec kSedanSize = inUnits(70, 120);

TEST(Racer, TheRoadHasItsFiguresAndALaneForEachRival) {
    const HeadlessMatch solo(Mode::Racer, numberedPlayers(1));
    EXPECT_EQ(solo.world.arena.size, inUnits(320, 900));
    EXPECT_EQ(solo.world.arena.view, inUnits(320, 900));
    EXPECT_EQ(solo.world.arena.scroll, 300);
    EXPECT_EQ(solo.world.movers.at(0).size, inUnits(75, 149));
    const HeadlessMatch crowd(Mode::Racer, numberedPlayers(64));
    EXPECT_EQ(crowd.world.arena.size, inUnits(320 + 63 * 90, 900));
    EXPECT_EQ(crowd.world.arena.view, inUnits(1600, 900));
}

TEST(Racer, ACarMovesInBothAxesAndStaysOnScreen) {
    Stage stage(Mode::Racer, 1);
    const Vec half = stage.mover(1, inUnits(160, 450)).size / 2;
    stage.hold(1, {-kFullSteer, -kFullSteer});
    stage.tick(120);
    EXPECT_EQ(stage.moverOf(1).position, half);
    stage.hold(1, {kFullSteer, kFullSteer});
    stage.tick(180);
    EXPECT_EQ(stage.moverOf(1).position, stage.world.arena.size - half);
    EXPECT_EQ(stage.moverOf(1).velocity, Vec{});
}

TEST(Racer, TrafficWrecksACarButAGrazeIsForgiven) {
    for (const auto& [overlapping, cause] : {std::pair{5, DeathCause::None}, {7, DeathCause::Traffic}}) {
        Stage stage(Mode::Racer, 1);
        stage.mover(1, inUnits(100, 500));
        stage.vehicle(inUnits(100 - overlapping, 300) + Vec{145 * kUnit / 2, 0}, kSedanSize, 180);
        stage.tick(110);
        EXPECT_EQ(stage.deathOf(1), std::pair(cause, kNobody));
    }
}

TEST(Racer, NothingIsFastEnoughToPassThroughACar) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 500));
    stage.vehicle(inUnits(100, 250), kSedanSize, 500 * kUnit);
    stage.tick();
    EXPECT_FALSE(stage.alive(1));
}

TEST(Racer, PlayersBumpWithoutDamage) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(100, 500));
    stage.mover(2, inUnits(200, 500));
    stage.hold(1, kHoldRight);
    stage.tick(12);
    stage.hold(1, {});
    stage.tick(30);
    EXPECT_GT(stage.moverOf(2).position.x, 200 * kUnit);
    EXPECT_FALSE(overlap(boxOf(stage.moverOf(1)), boxOf(stage.moverOf(2))));
    EXPECT_EQ(stage.seen(EventKind::Bump).size(), 1U);
}

TEST(Racer, AWreckJustAfterAShoveIsBlamedOnTheShover) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(100, 500));
    stage.mover(2, inUnits(190, 500));
    stage.vehicle(inUnits(270, 500), kSedanSize, 0);
    stage.hold(1, kHoldRight);
    stage.tick(30);
    EXPECT_EQ(stage.deathOf(2), std::pair(DeathCause::Traffic, 1));
}

TEST(Racer, TheTopGainsFasterAndBoostDoublesIt) {
    Stage stage(Mode::Racer, 3);
    stage.mover(1, inUnits(50, 800));
    stage.mover(2, inUnits(200, 100));
    stage.mover(3, inUnits(350, 100));
    stage.hold(3, {.boost = true});
    stage.tick(40);
    EXPECT_EQ(stage.player(1).distance, (Gauge{40 * 300, 300}));
    EXPECT_EQ(stage.player(2).distance, (Gauge{40 * 450, 450}));
    EXPECT_EQ(stage.player(3).distance, (Gauge{40 * 900, 900}));
    EXPECT_EQ(stage.player(3).score, 3);
    stage.tick(60);
    EXPECT_FALSE(stage.moverOf(3).boosting) << "the tank is empty, and does not fill by itself";
    EXPECT_EQ(stage.moverOf(3).boost, Gauge{});
}

TEST(Racer, AWreckGainsNothingUntilItIsSolidAgain) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 500));
    stage.vehicle(inUnits(100, 500), kSedanSize, 0).endsAt = Tick{5};
    stage.tick(241);
    EXPECT_EQ(stage.player(1).distance.value, 0);
    stage.tick();
    EXPECT_GT(stage.player(1).distance.value, 0);
}

TEST(Racer, NearMissesInAStreakFillTheBoostFasterAndFaster) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 500)).boost = {};
    for (const Fixed y : {450, 250, -700}) {
        stage.vehicle(inUnits(180, y), kSedanSize, 180);
    }
    stage.vehicle(inUnits(200, 350), kSedanSize, 180);
    stage.tick(100);
    EXPECT_EQ(stage.moverOf(1).boost.value, 600 + 1200);
    stage.tick(320);
    const std::vector<Event> misses = stage.seen(EventKind::NearMiss);
    ASSERT_EQ(misses.size(), 3U) << "the vehicle further out is no near miss";
    EXPECT_EQ(misses[1].amount, 2);
    EXPECT_EQ(misses[2].amount, 1) << "the streak has lapsed";
    EXPECT_EQ(stage.player(1).feats.closestMiss, 80 * kUnit - 145 * kUnit / 2 + kForgiveness);
}

TEST(Racer, OneVehicleIsOneNearMiss) {
    Stage stage(Mode::Racer, 1);
    stage.mover(1, inUnits(100, 540));
    stage.vehicle(inUnits(180, 500), kSedanSize, 0);
    for (const int way : {-1, 1, -1, 1}) {
        stage.hold(1, {.y = static_cast<std::int8_t>(way * kFullSteer)});
        stage.tick(25);
    }
    EXPECT_EQ(stage.seen(EventKind::NearMiss).size(), 1U);
}

TEST(Racer, SlipstreamingFillsTheBoost) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(100, 600)).boost = {};
    stage.mover(2, inUnits(100, 200)).boost = {};
    stage.vehicle(inUnits(100, 400), kSedanSize, 0);
    stage.tick(10);
    EXPECT_EQ(stage.moverOf(1).boost, (Gauge{250, 25}));
    EXPECT_EQ(stage.moverOf(2).boost, Gauge{}) << "there is no slipstream in front";
}

TEST(Racer, EachOvertakeIsCalledOnce) {
    Stage stage(Mode::Racer, 2);
    stage.mover(1, inUnits(50, 800));
    stage.mover(2, inUnits(200, 100));
    stage.player(1).distance.value = 700 * kUnit;
    stage.tick(600);
    const std::vector<Event> calls = stage.seen(EventKind::Overtake);
    ASSERT_EQ(calls.size(), 1U);
    EXPECT_EQ(std::tuple(calls[0].player, calls[0].other, calls[0].amount), std::tuple(2, 1, 1));
}

/// Every vehicle of a match as it was announced, by the clock of that moment.
std::multimap<Tick, Scheduled> announcedTraffic(Mode mode, int players, int seconds) {
    HeadlessMatch match(mode, numberedPlayers(players), {.seconds = seconds});
    std::multimap<Tick, Scheduled> announced;
    std::set<EntityId> known;
    while (match.playing()) {
        match.step();
        for (const Scheduled& entity : match.world.scheduled) {
            if (known.insert(entity.id).second) {
                announced.emplace(match.world.clock, entity);
            }
        }
    }
    return announced;
}

TEST(Traffic, HasItsFourKinds) {
    std::set<std::tuple<Look, Fixed, Fixed, Fixed>> kinds;
    for (const auto& [clock, vehicle] : announcedTraffic(Mode::Racer, 4, 120)) {
        kinds.emplace(vehicle.look, vehicle.size.x / kUnit, vehicle.size.y / kUnit,
                      vehicle.course.velocity.y);
    }
    EXPECT_EQ(kinds, (decltype(kinds){{Look::Sedan, 70, 120, 60},
                                      {Look::Truck, 50, 180, 120},
                                      {Look::SlowTruck, 50, 180, 180},
                                      {Look::Speeder, 82, 141, -120}}));
}

TEST(Traffic, ComesEvery1700MillisecondsPer320OfWidthAndThenFaster) {
    for (const int players : {1, 33}) {
        const auto traffic = announcedTraffic(Mode::Racer, players, 154);
        const auto countFrom = [&](int second) {
            const std::chrono::seconds from{second};
            return static_cast<double>(std::distance(traffic.lower_bound(from),
                                                     traffic.lower_bound(from + std::chrono::seconds{34})));
        };
        const double stretches = (320 + 90 * (players - 1)) / 320.0;
        EXPECT_NEAR(countFrom(0) / stretches, 21, 3);
        EXPECT_NEAR(countFrom(120) / stretches, 28, 3);
    }
}

TEST(Traffic, AndGatesAreAnnouncedHalfASecondAheadAndSpeedersLonger) {
    for (const auto& [mode, seconds] :
         {std::pair{Mode::Racer, 60}, {Mode::Highway, 60}, {Mode::Highway, 5}}) {
        const auto traffic = announcedTraffic(mode, 8, seconds);
        EXPECT_FALSE(traffic.empty());
        const Vec arena = HeadlessMatch(mode, numberedPlayers(8)).world.arena.size;
        for (const auto& [clock, entity] : traffic) {
            const Tick notice{entity.look == Look::Speeder ? 90 : 30};
            EXPECT_FALSE(overlap(boxOf(entity, clock + notice), {arena / 2, arena}));
        }
    }
}

TEST(Traffic, NeverOverlapsButExplodesInPairsAtTheAnnouncedTime) {
    HeadlessMatch match(Mode::Racer, numberedPlayers(4));
    int explosions = 0;
    while (match.playing()) {
        const std::vector<Scheduled> before = match.world.scheduled;
        match.step();
        const Tick clock = match.world.clock;
        int crashes = 0;
        for (const Scheduled& a : before) {
            ASSERT_EQ(findById(match.world.scheduled, a.id) == nullptr, a.endsAt == clock);
            for (const Scheduled& b : before) {
                if (a.id < b.id && overlap(boxOf(a, clock), boxOf(b, clock))) {
                    ASSERT_TRUE(a.endsAt == clock && b.endsAt == clock);
                    ++crashes;
                }
            }
        }
        ASSERT_EQ(std::ranges::count(match.events, EventKind::Explosion, &Event::kind), crashes);
        explosions += crashes;
    }
    EXPECT_GT(explosions, 5);
}

TEST(Traffic, AlwaysLeavesAWayThrough) {
    for (const auto& [mode, players, matches] :
         {std::tuple{Mode::Racer, 1, 4}, {Mode::Racer, 4, 1}, {Mode::Highway, 2, 1}}) {
        const GapAudit audit = auditGaps(mode, players, matches, 150);
        EXPECT_GT(audit.vehicles, 50);
        EXPECT_GT(audit.starts, 0);
        EXPECT_EQ(audit.trapped, 0);
    }
}

TEST(Traffic, TheSearchFindsAWideGapAndRejectsANarrowOrDistantOne) {
    const auto passable = [](Fixed gapWidth, Fixed rowY) {
        Stage stage(Mode::Racer, 1);
        const Mover car = stage.mover(1, inUnits(40, 600));
        stage.vehicle(inUnits((320 - gapWidth) / 2, rowY), inUnits(320 - gapWidth, 100), 180);
        return hasWayThrough(stage.world, car, std::vector(400, stage.world.scheduled));
    };
    EXPECT_TRUE(passable(90, 0));
    EXPECT_FALSE(passable(60, 0));
    EXPECT_FALSE(passable(90, 420));
}

}  // namespace
}  // namespace snakeway
