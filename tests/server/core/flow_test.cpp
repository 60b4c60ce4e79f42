#include <gtest/gtest.h>

#include "common/match/standings.hpp"
#include "tests/support/mode_names.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

TEST(Flow, TheLobbyWaitsUntilEveryoneIsReady) {
    Simulation lan({.mode = Mode::Hunt});
    Guest& ada = lan.join();
    Guest& bo = lan.join();
    lan.run(30s);
    ada.client().setReady(true);
    lan.run(1s);
    ASSERT_EQ(lan.world().match.phase, Phase::Lobby);
    bo.client().setReady(true);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Countdown, 200ms));
    EXPECT_FALSE(lan.runUntilPhase(Phase::Playing, 2900ms));
    EXPECT_TRUE(lan.runUntilPhase(Phase::Playing, 200ms));
}

TEST(Flow, AnIdlePlayerHoldsItUpForTwentySecondsAtMost) {
    Simulation lan({.mode = Mode::Hunt, .game = {.seconds = 2}});
    Guest& ada = lan.join();
    lan.join();
    for (const Phase from : {Phase::Lobby, Phase::Results}) {
        ASSERT_TRUE(lan.runUntilPhase(from));
        ada.client().setReady(true);
        EXPECT_FALSE(lan.runUntilPhase(Phase::Countdown, 19900ms));
        EXPECT_TRUE(lan.runUntilPhase(Phase::Countdown, 200ms));
    }
}

TEST(Flow, ASpectatorStartsAMatchOnlyWithAutoStart) {
    for (const bool autoStart : {false, true}) {
        Simulation lan({.autoStart = autoStart});
        lan.join({.spectate = true, .alwaysReady = true});
        EXPECT_EQ(lan.runUntilPhase(Phase::Playing), autoStart);
    }
}

TEST(Flow, TheVoteChoosesTheNextMode) {
    Simulation lan({.mode = Mode::Highway});
    for (const Mode vote : {Mode::Racer, Mode::Hunt, Mode::Hunt}) {
        lan.join().client().vote(vote);
    }
    lan.run(200ms);
    lan.guests().front().client().setReady(true);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    EXPECT_EQ(lan.world().match.mode, Mode::Hunt);

    lan.guests().front().client().vote(Mode::Snake);
    lan.run(200ms);
    lan.server().configure({.mode = Mode::Highway});
    lan.server().restart();
    EXPECT_EQ(lan.world().match.mode, Mode::Highway) << "the host has the last word";
}

TEST(Flow, TheVoteAndTheCupSkipAModeThatTheCrowdDoesNotFit) {
    Simulation lan({.mode = Mode::Snake, .game = {.seconds = 1}});
    for (int machine = 0; machine < 9; ++machine) {
        lan.join({.names = {"a", "b", "c", "d"}, .light = true}).client().vote(Mode::Highway);
    }
    lan.run(200ms);
    EXPECT_EQ(lan.world().match.mode, Mode::Snake);

    ServerOptions cup = lan.server().options();
    cup.cup = true;
    lan.server().configure(cup);
    lan.server().restart();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Lobby, 90s));
    ASSERT_EQ(lan.finishedMatches.size(), 3U);
    EXPECT_EQ(lan.finishedMatches.back().match.mode, Mode::Hunt);
    EXPECT_EQ(lan.finishedMatches.back().match.cupRounds, 3);
}

TEST(Flow, OneKeyGivesARematchAndSilenceGivesTheLobby) {
    Simulation lan({.mode = Mode::Hunt, .game = {.seconds = 2}});
    Guest& ada = lan.join();
    ada.client().setReady(true);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    lan.run(1s);
    EXPECT_EQ(ada.client().scores().personalBest, 1);
    ada.client().setReady(true);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Countdown, 200ms));
    EXPECT_EQ(lan.world().match.number, 2);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    ASSERT_TRUE(lan.runUntilPhase(Phase::Lobby, 9s));
    EXPECT_TRUE(lan.world().movers.empty());
}

TEST(Flow, PlacesStandWhenTheWinnerLeavesTheResults) {
    Simulation lan({.mode = Mode::Hunt, .bots = 0, .autoStart = true, .game = {.seconds = 10}});
    Guest& winner = lan.join();
    winner.autoplay(BotLevel::Hard);
    lan.join();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    winner.client().leave();
    lan.run(100ms);
    EXPECT_EQ(standings(lan.world()).at(0).place, 2);
}

TEST(Flow, AlwaysReadyPlayersSeeTheResultsAndThenPlayOn) {
    Simulation lan({.mode = Mode::Hunt, .game = {.seconds = 1}});
    lan.join({.alwaysReady = true});
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    EXPECT_FALSE(lan.runUntilPhase(Phase::Countdown, 7s));
    EXPECT_TRUE(lan.runUntilPhase(Phase::Countdown, 2s));
}

TEST(Flow, ACupPlaysEachModeAndAddsUpPoints) {
    Simulation lan({.cup = true, .autoStart = true, .game = {.seconds = 10}});
    Guest& ada = lan.join();
    ada.autoplay();
    ASSERT_TRUE(lan.runUntil([&] { return lan.finishedMatches.size() == kModeCount + 1; }, 300s));
    int points = 0;
    for (int round = 0; round <= kModeCount; ++round) {
        const World& result = lan.finishedMatches[static_cast<std::size_t>(round)];
        const Player& player = *findById(result.players, ada.seat());
        points = (round == kModeCount ? 0 : points) + cupPointsFor(player.place, 4);
        EXPECT_EQ(result.match.mode, static_cast<Mode>(round % kModeCount));
        EXPECT_EQ(result.match.cupRound, round % kModeCount + 1);
        EXPECT_EQ(player.cupPoints, points);
    }
}

TEST(Flow, SoloIsOneLifeWithNoClockAndWaitsAtGameOver) {
    Simulation lan({.mode = Mode::Snake, .solo = true});
    Guest& ada = lan.join();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    EXPECT_EQ(lan.world().players.size(), 1U);
    EXPECT_EQ(lan.world().match.playEndsAt, Tick{});
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results, 10s));
    lan.run(60s);
    ASSERT_EQ(lan.world().match.phase, Phase::Results);
    ada.client().setReady(true);
    EXPECT_TRUE(lan.runUntilPhase(Phase::Countdown, 200ms));
}

TEST(Flow, APauseStopsTheClockButNotTheTick) {
    Simulation lan({.mode = Mode::Racer, .solo = true});
    Guest& ada = lan.join();

    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    lan.server().setPaused(true);
    const World before = lan.world();
    lan.run(5s);
    EXPECT_EQ(lan.world().clock, before.clock);
    EXPECT_GE(ada.client().world()->tick, before.tick + Tick{295});
    lan.server().setPaused(false);
    lan.run(3100ms);
    EXPECT_GT(lan.world().clock, before.clock);

    ada.frozen = true;
    lan.run(1s);
    EXPECT_TRUE(lan.world().match.paused) << "a bot must not play someone's classic game";
}

TEST(Flow, AnEmptyServerGoesIdleAndItsTickNeverGoesBack) {
    Simulation lan({.autoStart = true});
    EXPECT_TRUE(lan.server().idle());
    Guest& ada = lan.join();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    const Tick before = lan.world().tick;
    ada.client().leave();
    lan.run(200ms);
    EXPECT_TRUE(lan.server().idle());
    EXPECT_GT(lan.join().client().world()->tick, before);
}

class FlowInMode : public ::testing::TestWithParam<ModeInfo> {};

TEST_P(FlowInMode, RunsWithOneHumanAloneAndAtThePlayerLimit) {
    for (const int bots : {0, kMaxPlayers}) {
        Simulation lan({.mode = GetParam().mode, .bots = bots, .autoStart = true, .game = {.seconds = 6}});
        Guest& ada = lan.join();
        ada.autoplay();
        ASSERT_TRUE(lan.runUntilPhase(Phase::Results, 90s));
        lan.run(200ms);
        EXPECT_EQ(std::ssize(ada.client().world()->players), bots == 0 ? 1 : GetParam().maxPlayers);
        EXPECT_GE(lan.playerOf(ada)->place, 1);
        EXPECT_EQ(ada.wrongWorlds + ada.wrongEvents, 0);
        EXPECT_EQ(ada.client().stats().decodeErrors, 0U);
    }
}

INSTANTIATE_TEST_SUITE_P(Each, FlowInMode, ::testing::ValuesIn(allModes().begin(), allModes().end()));

}  // namespace
}  // namespace snakeway::testing
