#include "server/shell/loop/pacing.hpp"

#include <gtest/gtest.h>

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// Runs every tick that is due by `now`, each taking no time.
int ticksDueAt(TickSchedule& schedule, Time now) {
    int ticks = 0;
    for (; schedule.due() <= now; ++ticks) {
        schedule.advance(now);
    }
    return ticks;
}

TEST(TickSchedule, AnHourOfSlowTicksDoesNotDrift) {
    TickSchedule schedule(5s);
    for (int tick = 0; tick < 60 * 3600; ++tick) {
        ASSERT_EQ(schedule.advance(schedule.due() + 9ms), Tick{});
    }
    EXPECT_EQ(schedule.due(), 5s + 1h);
}

TEST(TickSchedule, CatchesUpAfterAShortStall) {
    TickSchedule schedule(0s);
    EXPECT_EQ(ticksDueAt(schedule, 55ms), 4);
    EXPECT_EQ(schedule.due(), 66666us);
}

TEST(TickSchedule, NoStallOfAnyLengthEndsInABurst) {
    for (Time stall{}; stall < 11s; stall += 7ms) {
        TickSchedule schedule(0s);
        ASSERT_LE(ticksDueAt(schedule, stall), 6) << stall.count();
        ASSERT_LE(schedule.due(), stall + kTickTime);
    }
}

TEST(TickSchedule, CountsTheTicksThatAFreezeCost) {
    TickSchedule schedule(0s);
    EXPECT_EQ(schedule.advance(10s), Tick{600});
    EXPECT_EQ(schedule.due(), 10s + 16666us);
}

TEST(DrainPlan, DrainsOnceATickWhileTheBufferIsAmple) {
    DrainPlan small(416);
    small.observe(64, false);
    EXPECT_EQ(small.drainsPerTick(), 1);
    DrainPlan large(8192);
    large.observe(1024, false);
    EXPECT_EQ(large.drainsPerTick(), 1);
}

TEST(DrainPlan, SpreadsACrowdOverTheTickAndCalmsDownAfterIt) {
    DrainPlan plan(416);
    plan.observe(1024, false);
    EXPECT_EQ(plan.drainsPerTick(), 10);
    plan.observe(10, false);
    EXPECT_EQ(plan.drainsPerTick(), 10);
    for (int tick = 0; tick < 180; ++tick) {
        plan.observe(10, false);
    }
    EXPECT_EQ(plan.drainsPerTick(), 1);
}

TEST(DrainPlan, AFloodOrABacklogBuysOnlySoManyWakeUps) {
    DrainPlan plan(416);
    plan.observe(40, true);
    EXPECT_EQ(plan.drainsPerTick(), DrainPlan::kMostDrains);
    plan.observe(1'000'000, false);
    EXPECT_EQ(plan.drainsPerTick(), DrainPlan::kMostDrains);
}

TEST(DrainQuota, GrowsWithAStallUpToABound) {
    EXPECT_EQ(drainQuota(1ms), 2048);
    EXPECT_EQ(drainQuota(3 * kTickTime), 3 * 2048);
    EXPECT_EQ(drainQuota(10s), 8 * 2048);
}

TEST(TickStats, KeepsTotalsForEverAndTimesForTenSeconds) {
    TickStats stats;
    EXPECT_EQ(stats.summary().mean, Time{});
    stats.add(40ms, true, Tick{7});
    for (int tick = 0; tick < 600; ++tick) {
        stats.add(tick < 6 ? 1100us : 100us, false, {});
    }
    const TickSummary summary = stats.summary();
    EXPECT_EQ(summary.ticks, 601U);
    EXPECT_EQ(summary.late, 1U);
    EXPECT_EQ(summary.skipped, 7U);
    EXPECT_EQ(summary.mean, 110us);
    EXPECT_EQ(summary.p99, 1100us);
    EXPECT_EQ(summary.longest, 40ms);
}

}  // namespace
}  // namespace snakeway
