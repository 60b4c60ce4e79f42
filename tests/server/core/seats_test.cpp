#include <gtest/gtest.h>

#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

auto botsIn(const World& world) {
    return std::ranges::count(world.players, true, &Player::bot);
}

TEST(Seats, BotsGiveTheirSeatsToPeopleAndTakeThemBack) {
    Simulation lan({.mode = Mode::Snake, .bots = 4, .autoStart = true});
    lan.join();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    lan.run(1s);
    EXPECT_EQ(botsIn(lan.world()), 3);

    Guest& late = lan.join();
    EXPECT_EQ(botsIn(lan.world()), 2);
    EXPECT_GT(lan.world().clock, 1s) << "dropping in resets nothing";
    ASSERT_TRUE(lan.runUntil([&] { return findById(lan.world().trails, late.seat()) != nullptr; }, 2100ms));

    late.client().leave();
    lan.run(100ms);
    EXPECT_EQ(botsIn(lan.world()), 3);
}

TEST(Seats, WhoeverFindsThemFullWatchesAndGetsTheNextOne) {
    Simulation lan({.maxPlayers = 1, .maxSpectators = 2});
    Guest& first = lan.join();
    Guest& second = lan.join();
    Guest& third = lan.join();
    EXPECT_TRUE(second.client().waitingForSeat());
    EXPECT_EQ(second.seat(), kNobody);

    Guest& refused = lan.join();
    ASSERT_EQ(refused.client().state(), LinkState::Ended);
    EXPECT_EQ(refused.client().failure()->reason, CloseReason::Full);

    first.client().leave();
    lan.run(100ms);
    EXPECT_NE(second.seat(), kNobody);
    EXPECT_TRUE(third.client().waitingForSeat());
}

TEST(Seats, ResumingAsASpectatorNeedsRoomToo) {
    Simulation lan({.maxSpectators = 0});
    Guest& ada = lan.join();
    ada.options.spectate = true;
    ada.relaunch();
    lan.run(500ms);
    EXPECT_EQ(ada.client().failure().value().reason, CloseReason::Full);
    EXPECT_EQ(lan.server().watchers(), 0);
}

TEST(Seats, APlayerCanWatchAndComeBack) {
    Simulation lan({.mode = Mode::Hunt, .bots = 0, .autoStart = true});
    Guest& ada = lan.join({.names = {"Ada"}});
    ada.client().setPlayers({"Ada"}, true);
    lan.run(100ms);
    EXPECT_TRUE(lan.world().players.empty());
    ada.client().setPlayers({"Ada", "Bo"}, false);
    lan.run(100ms);
    ASSERT_EQ(ada.client().seats().size(), 2U);
    EXPECT_EQ(findById(lan.world().players, ada.client().seats()[1])->name, "Bo");
}

TEST(Seats, ASmallerModeSendsTheLatestComersToWatch) {
    Simulation lan({.mode = Mode::Snake});
    for (int machine = 0; machine < 9; ++machine) {
        lan.join({.names = {"a", "b", "c", "d"}});
    }
    lan.server().configure({.mode = Mode::Highway});
    lan.run(200ms);
    EXPECT_EQ(lan.world().players.size(), 32U);
    EXPECT_TRUE(lan.guests().back().client().seats().empty());
    EXPECT_TRUE(lan.guests().back().client().waitingForSeat());
}

TEST(Seats, WithLivesALateJoinerWatchesUntilTheNextMatch) {
    Simulation lan({.mode = Mode::Snake, .autoStart = true, .game = {.seconds = 5, .lives = 3}});
    lan.join().autoplay();
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    lan.run(1s);
    Guest& late = lan.join();
    EXPECT_TRUE(lan.playerOf(late)->out);
    EXPECT_EQ(botsIn(lan.world()), 3) << "nobody who is still standing is swapped out";
    ASSERT_TRUE(lan.runUntilPhase(Phase::Countdown));
    EXPECT_NE(findById(lan.world().trails, late.seat()), nullptr);
}

TEST(Seats, NamesAreMadeUniqueAndVisible) {
    Simulation lan({.bots = 0});
    const auto nameFor = [&](const std::string& wanted) {
        return lan.playerOf(lan.join({.names = {wanted}}))->name;
    };
    EXPECT_EQ(nameFor("Ada"), "Ada");
    EXPECT_EQ(nameFor(" Ada\u200B"), "Ada 2");
    EXPECT_EQ(nameFor("\u3164"), "Player");
    EXPECT_EQ(nameFor("abcdefghijklmnopq"), "abcdefghijklmnop");
    EXPECT_EQ(nameFor("abcdefghijklmnop"), "abcdefghijklmn 2");
    EXPECT_EQ(lan.server().rename(lan.server().clients().back().id, 0, "Ada"), "Ada 3");
    EXPECT_EQ(lan.playerOf(lan.guests().back())->name, "Ada 3");
}

TEST(Seats, TwoCopiesWithOneKeyAreTwoPlayers) {
    Simulation lan({});
    Guest& first = lan.join({.identity = {secretFrom(5), 0}});
    Guest& second = lan.join({.identity = {secretFrom(5), 1}});
    lan.run(2s);
    EXPECT_TRUE(first.connected() && second.connected());
    EXPECT_NE(first.seat(), second.seat());
}

TEST(Seats, AThousandCanComeAtOnceFromOneAddress) {
    Simulation lan({.password = "sesame", .mode = Mode::Snake, .autoStart = true});
    for (int count = 0; count < 1024; ++count) {
        Guest& guest = lan.add({.password = "sesame", .spectate = count >= 256, .light = true});
        guest.address = {.ip = {7}, .port = static_cast<std::uint16_t>(count + 1)};
    }
    ASSERT_TRUE(lan.runUntil([&] { return std::ranges::all_of(lan.guests(), &Guest::connected); }, 5s));
    EXPECT_EQ(lan.world().players.size(), 256U);
    EXPECT_EQ(botsIn(lan.world()), 0);
}

TEST(Chat, ReachesEveryoneOnceAndInOrderUnderTheSendersRealName) {
    Simulation lan({});
    Guest& ada = lan.join({.names = {"Ada"}}, kAwfulLink);
    Guest& watcher = lan.join({.names = {"Ada"}, .spectate = true}, kAwfulLink);
    ada.client().chat("one");
    ada.client().chat("小明\n two");
    lan.run(3s);
    watcher.client().chat("three");
    lan.run(3s);
    const std::vector<ChatLine> expected{{"Ada", "one"}, {"Ada", "小明 two"}, {"Ada 2", "three"}};
    EXPECT_EQ(ada.chat, expected);
    EXPECT_EQ(watcher.chat, expected);
}

TEST(Chat, AFloodIsCutShortAndItsSenderIsTold) {
    Simulation lan({});
    Guest& flooder = lan.join();
    Guest& other = lan.join();
    for (int line = 0; line < 100; ++line) {
        flooder.client().chat("spam");
    }
    lan.run(400ms);
    EXPECT_EQ(other.chat.size(), 10U);
    EXPECT_EQ(flooder.chat.back().text, "That line was not sent: you are typing too fast.");
}

TEST(Chat, AMuteOutlastsLeaving) {
    Simulation lan({});
    Guest& ada = lan.join();
    Guest& other = lan.join();
    lan.server().setMuted(lan.server().clients().front().id, true);
    ada.client().leave();
    lan.run(100ms);
    ada.relaunch();
    ada.client().chat("hello?");
    lan.run(1s);
    EXPECT_TRUE(other.chat.empty());
    EXPECT_EQ(ada.chat, (std::vector<ChatLine>{{"", "The host has muted you."}}));
}

TEST(HostControls, AHeldSeatIsListedAndCanBeFreed) {
    Simulation lan({.bots = 0});
    Guest& ada = lan.join({.names = {"Ada"}});
    const ClientStatus connected = lan.server().clients().front();
    ada.unplugged = true;
    ASSERT_TRUE(lan.runUntil([&] { return lan.server().clients().empty(); }, 15s));
    lan.server().rename(connected.id, 0, "Bo");
    const ClientStatus held = lan.server().clientsAndHeld().at(0);
    EXPECT_TRUE(held.held);
    EXPECT_EQ(std::tie(held.id, held.key, held.address, held.name),
              std::tuple(connected.id, connected.key, connected.address, "Bo"));

    lan.server().disconnect(held.id, CloseReason::Kicked, "");
    EXPECT_TRUE(lan.world().players.empty());
    EXPECT_TRUE(lan.server().clientsAndHeld().empty());
}

TEST(HostControls, AKickEndsTheConnectionWithItsReasonAndABanKeepsItOut) {
    Simulation lan({.bots = 0});
    Guest& ada = lan.join();
    lan.server().disconnect(lan.server().clients().front().id, CloseReason::Kicked, "too loud");
    lan.run(3s);
    ASSERT_EQ(ada.client().state(), LinkState::Ended);
    EXPECT_EQ(ada.client().failure()->message,
              "The server at den:47800 has kicked you out (too loud). You may join again in 15 seconds.");
    EXPECT_TRUE(lan.world().players.empty());

    lan.banned.insert(publicKeyOf(ada.options.identity));
    ada.relaunch();
    lan.run(1s);
    EXPECT_EQ(ada.client().failure()->reason, CloseReason::Banned);
}

}  // namespace
}  // namespace snakeway::testing
