#include <gtest/gtest.h>

#include "common/match/standings.hpp"
#include "tests/support/evenings.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

/// Two-second rounds with Ada and Bo in them.
class CupEvening : public ::testing::Test {
protected:
    void playRounds(std::size_t count) {
        const std::size_t wanted = lan.finishedMatches.size() + count;
        ASSERT_TRUE(lan.runUntil([&] { return lan.finishedMatches.size() == wanted; }, 140s * count));
    }
    void change(const std::function<void(ServerOptions&)>& edit) {
        ServerOptions options = lan.server().options();
        edit(options);
        lan.server().configure(options);
    }
    void quit(Guest& guest) {
        guest.client().leave();
        lan.run(100ms);
    }
    void comeBack(Guest& guest) {
        guest.relaunch();
        ASSERT_TRUE(lan.runUntil([&] { return guest.connected(); }, 5s));
    }
    int pointsOf(const Guest& guest) { return lan.playerOf(guest)->cupPoints; }
    int storedPointsOf(std::string_view name) {
        const auto line = std::ranges::find(lan.evening.cup.lines, name, &CupLine::name);
        return line != lan.evening.cup.lines.end() ? line->points : 0;
    }
    const MatchState& match() { return lan.world().match; }

    Simulation lan{{.cup = true, .autoStart = true, .game = {.seconds = 2}}};
    Guest& ada = lan.join({.names = {"Ada"}});
    Guest& bo = lan.join({.names = {"Bo"}});
};

TEST_F(CupEvening, PointsOutlastQuittingWatchingAndAChangeOfName) {
    playRounds(2);
    const int points = pointsOf(ada);
    ASSERT_GE(points, 2);
    quit(ada);
    ASSERT_EQ(lan.world().absentees.size(), 1U);
    EXPECT_EQ(lan.world().absentees[0].cupPoints, points);
    Guest& impostor = lan.join({.names = {"Ada"}});
    EXPECT_EQ(lan.playerOf(impostor)->name, "Ada 2");
    EXPECT_EQ(pointsOf(impostor), 0);

    ada.options.names = {"Ada B"};
    comeBack(ada);
    EXPECT_EQ(pointsOf(ada), points);
    ada.client().setPlayers({"Ada B"}, true);
    playRounds(1);
    EXPECT_EQ(storedPointsOf("Ada B"), points);
    ada.client().setPlayers({"Ada B"}, false);
    lan.run(200ms);
    EXPECT_EQ(pointsOf(ada), points);
}

TEST_F(CupEvening, AMatchScoreOutlastsQuitting) {
    change([](ServerOptions& options) { options = {.mode = Mode::Racer, .autoStart = true}; });
    lan.server().restart();
    ASSERT_TRUE(lan.runUntil([&] { return lan.playerOf(ada)->score >= 3; }, 30s));
    quit(ada);
    comeBack(ada);
    EXPECT_GE(lan.playerOf(ada)->score, 3);
}

TEST_F(CupEvening, EndsWithItsPointsWhenTheCrowdOutgrowsItsLastRound) {
    playRounds(2);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    const int before = pointsOf(ada);
    for (int machine = 0; machine < 8; ++machine) {
        lan.add({.names = {"a", "b", "c", "d"}, .light = true});
    }
    playRounds(1);
    EXPECT_EQ(std::pair(match().cupRound, match().cupRounds), std::pair(3, 3));
    EXPECT_GT(pointsOf(ada), before);
}

TEST_F(CupEvening, PlaysItsFinalWhenTheCrowdGrowsJustBeforeIt) {
    playRounds(3);
    for (int machine = 0; machine < 8; ++machine) {
        lan.add({.names = {"a", "b", "c", "d"}, .light = true});
    }
    playRounds(1);
    EXPECT_EQ(std::pair(match().cupRound, match().cupRounds), std::pair(4, 4));
}

TEST_F(CupEvening, RestartAndTheLobbyPlayTheSameRoundAgain) {
    playRounds(2);
    const int points = pointsOf(ada);
    for (const auto command : {&Server::restart, &Server::returnToLobby}) {
        ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
        (lan.server().*command)();
        ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
        EXPECT_EQ(match().cupRound, 3);
        EXPECT_EQ(pointsOf(ada), points);
    }
    playRounds(1);
    lan.server().restart();
    EXPECT_EQ(match().cupRound, 3);
    EXPECT_EQ(pointsOf(ada), points) << "a round that is played again counts once";
    EXPECT_EQ(storedPointsOf("Ada"), points);
}

TEST_F(CupEvening, WaitsWhileOtherModesArePlayedOrNobodyIsThere) {
    playRounds(1);
    const int points = pointsOf(ada);
    change([](ServerOptions& options) { options.cup = false; });
    playRounds(1);
    quit(ada);
    quit(bo);
    ASSERT_TRUE(lan.server().idle());
    change([](ServerOptions& options) { options.cup = true; });
    comeBack(ada);
    EXPECT_EQ(match().cupRound, 2);
    EXPECT_EQ(pointsOf(ada), points);
}

TEST_F(CupEvening, IsForgottenByTheNextDay) {
    playRounds(1);
    quit(ada);
    quit(bo);
    lan.guests().clear();
    lan.run(kEvening + 1min);
    Guest& tomorrow = lan.join();
    EXPECT_EQ(match().cupRound, 1);
    EXPECT_TRUE(lan.world().absentees.empty());
    EXPECT_EQ(pointsOf(tomorrow), 0);
}

TEST_F(CupEvening, PointsMutesAndRenamesOutlastTheServer) {
    playRounds(2);
    const std::vector<CupLine> before = lan.evening.cup.lines;
    lan.server().setMuted(1, true);
    lan.server().rename(1, 0, "Quiet");
    lan.restartServer();
    ASSERT_TRUE(lan.runUntil([&] { return lan.server().clients().size() == 2; }, 30s));
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    EXPECT_EQ(match().cupRound, 3);
    EXPECT_EQ(lan.playerOf(ada)->name, "Quiet");
    EXPECT_EQ(pointsOf(ada), std::ranges::find(before, "Ada", &CupLine::name)->points);
    ada.client().chat("hello");
    lan.run(500ms);
    EXPECT_TRUE(bo.chat.empty());
}

TEST_F(CupEvening, ANewCupIsStoredAtOnce) {
    playRounds(2);
    lan.server().newCup();
    lan.restartServer();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    EXPECT_EQ(match().cupRound, 1);
    EXPECT_EQ(pointsOf(ada), 0);
}

TEST_F(CupEvening, OneOf010GoesOnByKeyAndName) {
    const PlayerKey key = publicKeyOf(bo.options.identity);
    lan.evening.cup = {
        1,
        {Mode::Snake, Mode::Racer},
        1,
        {{1, {key, 8, PersonId::kKnownByName}, "Guest", 9}, {2, {key, 9, PersonId::kKnownByName}, "Bo", 7}}};
    lan.restartServer();
    ASSERT_TRUE(lan.runUntil([&] { return lan.server().clients().size() == 2; }, 30s));
    lan.run(200ms);
    EXPECT_EQ(pointsOf(bo), 7);
    EXPECT_EQ(pointsOf(ada), 0);
}

TEST_F(CupEvening, WhoeverNeverPlayedARoundGetsNothingForIt) {
    playRounds(1);
    const int points = pointsOf(ada);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Countdown));
    lan.run(2900ms);
    ada.unplugged = true;
    playRounds(1);
    EXPECT_GT(lan.playerOf(ada)->score, 0) << "the bot raced";
    EXPECT_EQ(pointsOf(ada), points);
    ASSERT_EQ(lan.earnedScores.size(), 1U);
    EXPECT_EQ(lan.earnedScores[0].name, "Bo");
}

TEST_F(CupEvening, EveryRoundHasAClock) {
    change([](ServerOptions& options) { options.game = {.seconds = 0, .lives = 1}; });
    lan.server().newCup();
    playRounds(3);
    EXPECT_EQ(lan.finishedMatches.back().match.mode, Mode::Hunt);
}

TEST_F(CupEvening, TheBreakLastsAsLongAsTheHostSays) {
    change([](ServerOptions& options) { options.breakSeconds = 2; });
    for (int round = 0; round < kModeCount; ++round) {
        playRounds(1);
        EXPECT_FALSE(lan.runUntilPhase(Phase::Countdown, 1950ms));
        EXPECT_TRUE(lan.runUntilPhase(Phase::Countdown, 100ms));
    }
}

TEST(HighScores, LeaveOutWhatABotEarned) {
    Simulation lan({.mode = Mode::Racer, .bots = 0, .autoStart = true, .game = {.seconds = 20}});
    Guest& ada = lan.join({.names = {"Ada"}});
    lan.join({.alwaysReady = true, .automated = true}).autoplay();
    ada.autoplay();
    ASSERT_TRUE(lan.runUntil([&] { return lan.playerOf(ada)->score >= 5; }, 30s));
    ada.unplugged = true;
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    EXPECT_GT(lan.playerOf(ada)->score, 15);
    ASSERT_EQ(lan.earnedScores.size(), 1U);
    EXPECT_EQ(lan.earnedScores[0].score, 5);
}

TEST(HighScores, GoUnderTheNameThatWasShown) {
    Simulation lan({.mode = Mode::Hunt, .autoStart = true, .game = {.seconds = 2}});
    lan.join({.names = {"Ada"}});
    Guest& twin = lan.join({.names = {"\u0410da"}});
    ASSERT_TRUE(lan.runUntil([&] { return lan.world().clock > 1s; }, 10s));
    twin.client().leave();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    ASSERT_EQ(lan.earnedScores.size(), 2U);
    EXPECT_EQ((std::set{lan.earnedScores[0].name, lan.earnedScores[1].name}),
              (std::set<std::string>{"Ada", "\u0410da 2"}));
}

TEST(HighScores, HaveABoardForAllThatChangesScoring) {
    EXPECT_EQ(boardFor(Mode::Racer, {}, false).rules, "party seconds=120");
    EXPECT_EQ(boardFor(Mode::Racer, {.seconds = 0, .lives = 1}, true).rules, "solo lives=1");
    const GameSettings all{
        .seconds = 600, .lives = 3, .arena = builtInArena("ring"), .snakeWrap = true, .huntFlee = true};
    EXPECT_EQ(boardFor(Mode::Snake, all, false).rules, "party seconds=600 lives=3 arena=ring snake.wrap");
    EXPECT_EQ(boardFor(Mode::Hunt, all, false).rules, "party seconds=600 hunt.flee");
    GameSettings own = all;
    own.arena->blocked[0] = true;
    GameSettings other = own;
    other.arena->blocked[1] = true;
    EXPECT_NE(boardFor(Mode::Snake, own, false), boardFor(Mode::Snake, other, false));
}

TEST(Flow, LivesAloneDoNotLeaveHuntEndless) {
    Simulation lan({.mode = Mode::Hunt, .autoStart = true, .game = {.seconds = 0, .lives = 1}});
    lan.join({.light = true});
    EXPECT_TRUE(lan.runUntilPhase(Phase::Results, 130s));
}

TEST(Evenings, NoPointIsLostDoubledOrMovedAndEveryCupEnds) {
    int cups = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const EveningReport report = playEvening(seed);
        EXPECT_EQ(report.fault, "") << "seed " << seed;
        cups += report.cups;
    }
    EXPECT_GE(cups, 20);
}

}  // namespace

}  // namespace snakeway::testing
