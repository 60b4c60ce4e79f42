#include <gtest/gtest.h>

#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

TEST(Pace, AHeldLobbyWaitsForTheHostAndALockedModeForNoVote) {
    Simulation lan({.mode = Mode::Highway,
                    .autoStart = true,
                    .votes = false,
                    .holdLobby = true,
                    .game = {.seconds = 2}});
    Guest& guest = lan.join({.alwaysReady = true});
    guest.client().vote(Mode::Snake);
    EXPECT_FALSE(lan.runUntilPhase(Phase::Countdown, 60s));
    lan.server().restart();
    EXPECT_EQ(lan.world().match.mode, Mode::Highway);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results));
    guest.client().setReady(true);
    EXPECT_FALSE(lan.runUntilPhase(Phase::Countdown, 60s));
    EXPECT_EQ(lan.world().match.phase, Phase::Lobby);
}

TEST(Pace, TheModeSettingFollowsAVote) {
    Simulation lan({.mode = Mode::Highway});
    Guest& guest = lan.join();
    guest.client().vote(Mode::Snake);
    guest.client().setReady(true);
    ASSERT_TRUE(lan.runUntilPhase(Phase::Countdown));
    EXPECT_EQ(lan.world().match.mode, Mode::Snake);
    EXPECT_EQ(lan.server().options().mode, Mode::Snake);
}

TEST(Pace, AVoteForAModeThatTheCrowdDoesNotFitIsNotCounted) {
    Simulation lan({.mode = Mode::Snake});
    Guest& early = lan.join();
    early.client().vote(Mode::Highway);
    lan.run(100ms);
    lan.server().configure({.mode = Mode::Snake});
    ASSERT_TRUE(lan.playerOf(early)->voted);
    for (int machine = 0; machine < 8; ++machine) {
        lan.join({.names = {"a", "b", "c", "d"}, .light = true});
    }
    lan.run(100ms);
    EXPECT_FALSE(lan.playerOf(early)->voted);
    early.client().vote(Mode::Highway);
    lan.run(100ms);
    EXPECT_FALSE(lan.playerOf(early)->voted);
    EXPECT_EQ(lan.world().players.size(), 33U);
}

TEST(Pace, APauseIsABreakInAnyPhase) {
    Simulation lan({.mode = Mode::Hunt, .game = {.seconds = 2}});
    lan.server().setPaused(true);
    lan.join({.alwaysReady = true});
    const std::array<std::pair<Phase, Time>, 3> rests{
        {{Phase::Lobby, 0s}, {Phase::Countdown, 3s}, {Phase::Results, 8s}}};
    for (const auto& [phase, rest] : rests) {
        ASSERT_TRUE(lan.runUntilPhase(phase));
        lan.server().setPaused(true);
        const auto movedOn = [&, from = phase] { return lan.world().match.phase != from; };
        EXPECT_FALSE(lan.runUntil(movedOn, 30s));
        lan.server().setPaused(false);
        EXPECT_FALSE(lan.runUntil(movedOn, rest - 100ms));
        EXPECT_TRUE(lan.runUntil(movedOn, 200ms));
    }
}

TEST(Pace, PlayResumesWithACountdownInWhichANewcomerResetsNothing) {
    Simulation lan({.mode = Mode::Racer, .autoStart = true});
    Guest& ada = lan.join();
    ASSERT_TRUE(lan.runUntil([&] { return lan.playerOf(ada)->score > 0; }, 30s));
    lan.server().setPaused(true);
    lan.run(1s);
    const World before = lan.world();
    lan.server().setPaused(false);
    lan.join();
    lan.run(2s);
    EXPECT_EQ(lan.world().match.phase, Phase::Countdown);
    EXPECT_EQ(lan.world().clock, before.clock);
    EXPECT_EQ(lan.playerOf(ada)->score, getById(before.players, ada.seat()).score);
    EXPECT_TRUE(lan.runUntilPhase(Phase::Playing, 1s));
    EXPECT_EQ(lan.world().match.number, before.match.number);
    EXPECT_EQ(ada.wrongWorlds, 0);
}

TEST(Room, AnIdlePlayerGivesWayOnlyToSomeoneWhoWaitsAndIsTold) {
    for (const bool autoStart : {false, true}) {
        Simulation lan(
            {.mode = Mode::Hunt, .maxPlayers = 2, .autoStart = autoStart, .game = {.seconds = 20}});
        Guest& busy = lan.join();
        busy.client().steer(0, {.x = kFullSteer});
        Guest& idle = lan.join();
        lan.run(100s);
        ASSERT_NE(idle.seat(), kNobody);
        Guest& waiting = lan.join();
        lan.run(2s);
        EXPECT_NE(busy.seat(), kNobody);
        EXPECT_NE(waiting.seat(), kNobody);
        EXPECT_EQ(idle.seat(), kNobody);
        ASSERT_EQ(idle.chat.size(), 1U);
        EXPECT_TRUE(idle.chat[0].text.starts_with("You were idle"));
        lan.run(100s);
        EXPECT_EQ(idle.seat(), kNobody) << "two who are idle do not take turns";
    }
}

TEST(Room, AKickKeepsSomeoneOutForAWhileAndARenameHolds) {
    Simulation lan({});
    Guest& ada = lan.join({.names = {"Ada"}});
    lan.server().rename(1, 0, "Polite");
    lan.server().disconnect(1, CloseReason::Kicked, "");
    lan.run(10s);
    ada.relaunch();
    lan.run(6s);
    EXPECT_EQ(ada.client().failure().value().reason, CloseReason::Kicked);
    ada.options.names = {"Rude"};
    ada.relaunch();
    lan.run(1s);
    ASSERT_TRUE(ada.connected());
    EXPECT_EQ(lan.playerOf(ada)->name, "Polite");
    EXPECT_EQ(lan.server().rename(2, 0, "Rude"), "Rude");
}

TEST(Room, NamesThatLookAlikeAreToldApartAlsoAmongSpectators) {
    Simulation lan({.bots = 0});
    for (const char* name : {"Ada", "\u0410da", "ada", "\u0391\u0501\u0430", "Bill", "BiII"}) {
        lan.join({.names = {name}, .spectate = true});
    }
    std::vector<std::string> shown;
    for (const ClientStatus& client : lan.server().clients()) {
        shown.push_back(client.name);
    }
    EXPECT_EQ(shown, (std::vector<std::string>{"Ada", "\u0410da 2", "ada 3", "\u0391\u0501\u0430 4", "Bill",
                                               "BiII 2"}));
}

}  // namespace

}  // namespace snakeway::testing
