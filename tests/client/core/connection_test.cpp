#include <utility>

#include <gtest/gtest.h>

#include "tests/support/puppets.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

TEST(Joining, ASilentServerIsReportedWithinFiveSeconds) {
    Simulation lan({});
    lan.serverFrozen = true;
    Guest& ada = lan.join();
    EXPECT_LT(lan.now(), 5s);
    EXPECT_EQ(
        ada.client().failure()->message,
        "No answer from den:47800. Check the address, that the server is running, and that its firewall lets "
        "in UDP port 47800.");
}

TEST(Joining, AMissingOrWrongPasswordIsNamed) {
    Simulation lan({.password = "sesame"});
    EXPECT_EQ(lan.join().client().failure()->message,
              "The server at den:47800 needs a password. Ask its host for it.");
    EXPECT_EQ(lan.join({.password = "x"}, kAwfulLink).client().failure()->reason, CloseReason::WrongPassword);
    EXPECT_EQ(lan.server().counters().wrongPasswords, 1U);
    EXPECT_TRUE(lan.join({.password = "sesame"}).connected());
}

TEST(Joining, PasswordsThatReadTheSameAreTheSame) {
    const std::array<std::string, 3> spellings{"caf\u00E9 noir", "cafe\u0301 noir",
                                               " caf\u00E9\u00A0noir\u200B "};
    for (const std::string& servers : spellings) {
        Simulation lan({.password = servers});
        for (const std::string& typed : spellings) {
            EXPECT_TRUE(lan.join({.password = typed}).connected());
        }
        EXPECT_FALSE(lan.join({.password = "cafe noir"}).connected());
    }
}

TEST(Joining, AClientWithAPasswordRefusesAnOpenServer) {
    Simulation lan({});
    EXPECT_EQ(lan.join({.password = "sesame"}).client().failure().value().reason, CloseReason::NotLocked);
    EXPECT_TRUE(lan.server().clients().empty());
}

TEST(Joining, MalformedDatagramsAreDroppedAndCounted) {
    Simulation lan({.autoStart = true});
    Guest& ada = lan.join();
    const std::uint64_t before = lan.server().counters().droppedDatagrams;
    for (const Bytes& junk :
         {Bytes{}, Bytes(40, 3), Bytes(1201, 2), Bytes{'S', 'N', 'K', 'W', 1, 0, 3, 0, 9}}) {
        lan.server().receive(lan.now(), ada.address, junk);
        lan.server().receive(lan.now(), {.port = 9}, junk);
        ada.client().receive(lan.now(), kSimulatedServer, junk);
    }
    lan.run(2s);
    EXPECT_EQ(lan.server().counters().droppedDatagrams - before, 8U);
    EXPECT_TRUE(lan.strayDatagrams.empty());
    EXPECT_TRUE(ada.connected());
    EXPECT_EQ(ada.client().stats().reconnects, 0U);
}

TEST(Joining, AServerThatSendsNoUsableWorldIsGivenUp) {
    PuppetServer server;
    for (; server.now < 21s; server.now += 100ms) {
        server.send(PacketKind::Snapshot, Bytes(40));
        server.client().update(server.now);
    }
    EXPECT_EQ(server.client().state(), LinkState::Ended);
    EXPECT_EQ(server.client().failure().value().reason, CloseReason::Broken);
}

TEST(Joining, ANewPasswordDoesNotEjectAPlayerWhoseLinkHiccups) {
    Simulation lan({.autoStart = true});
    Guest& ada = lan.join();
    lan.server().configure({.password = "new", .autoStart = true});
    ada.unplugged = true;
    lan.run(2s);
    ada.unplugged = false;
    // The refusal can overtake the old connection's next packet.
    for (int hiccup = 0; hiccup < 12; ++hiccup) {
        lan.run(300ms + 17ms * hiccup);
        ASSERT_TRUE(ada.connected());
        ada.unplugged = true;
        lan.run(1500ms);
        ada.unplugged = false;
    }
}

class Resume : public ::testing::Test {
protected:
    void SetUp() override {
        ada.autoplay(BotLevel::Hard);
        ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
        ASSERT_TRUE(lan.runUntil([&] { return lan.playerOf(ada)->score > 0; }, 60s));
        seat = ada.seat();
        score = player().score;
    }

    [[nodiscard]] const Player& player() const { return *findById(lan.world().players, seat); }

    void expectBackWithinTwoSeconds() {
        const auto back = [&] {
            return ada.connected() && !player().away &&
                   ada.client().world()->tick > lan.world().tick - Tick{10};
        };
        ASSERT_TRUE(lan.runUntil(back, 2s));
        EXPECT_EQ(ada.seat(), seat);
        EXPECT_GE(player().score, score);

        ada.client().setDriver({});
        ada.client().steer(0, {.x = -3});
        lan.run(500ms);
        EXPECT_EQ(findById(lan.world().movers, seat)->steering, Steering{.x = -3});
        EXPECT_EQ(ada.wrongWorlds + ada.wrongEvents, 0);
        EXPECT_EQ(lan.server().clients().size(), 1U);
    }

    Simulation lan{{.mode = Mode::Hunt, .bots = 0, .autoStart = true, .game = {.seconds = 0}}};
    Guest& ada = lan.join({.names = {"Ada"}}, kWeakWifi);
    PlayerId seat = kNobody;
    int score = 0;
};

TEST_F(Resume, AfterAnOutageOrAFreezeOfAnyLength) {
    for (bool Guest::* fault : {&Guest::unplugged, &Guest::frozen}) {
        for (const Time length : {500ms, 1000ms, 1500ms, 4000ms, 10500ms, 100'000ms}) {
            SCOPED_TRACE(length.count());
            ada.*fault = true;
            lan.run(length);
            EXPECT_EQ(player().away, length >= 1s);
            ada.*fault = false;
            expectBackWithinTwoSeconds();
        }
    }
}

TEST_F(Resume, AfterAChangeOfAddressOrPort) {
    ada.address.ip[1] = 77;
    lan.run(200ms);
    ASSERT_TRUE(lan.runUntil([&] { return ada.client().stats().reconnects == 1; }, 1800ms));
    expectBackWithinTwoSeconds();
    ++ada.address.port;
    ASSERT_TRUE(lan.runUntil([&] { return ada.client().stats().reconnects == 2; }, 2s));
    expectBackWithinTwoSeconds();
}

TEST_F(Resume, AfterACrash) {
    ada.relaunch();
    expectBackWithinTwoSeconds();
}

TEST_F(Resume, ABotDrivesAndTheSeatIsHeldForTwoMinutesAgainstAllComers) {
    ServerOptions options = lan.server().options();
    options.maxPlayers = 1;
    lan.server().configure(options);
    ada.frozen = true;
    lan.run(15s);
    Guest& impostor = lan.add({.names = {"Ada"}});
    impostor.address = std::exchange(ada.address, {});
    lan.run(105s);
    EXPECT_TRUE(impostor.client().waitingForSeat());
    EXPECT_GT(player().score, score);
    lan.run(11s);
    EXPECT_EQ(lan.playerOf(impostor)->score, 0);
}

TEST_F(Resume, AfterAServerRestartClientsRejoinByThemselves) {
    for (const bool clean : {true, false}) {
        if (clean) {
            lan.server().shutDown("back soon");
        }
        lan.serverFrozen = true;
        lan.run(20s);
        EXPECT_EQ(ada.client().state(), LinkState::Reconnecting);
        EXPECT_EQ(ada.client().failure().has_value(), clean);
        lan.restartServer();
        lan.serverFrozen = false;
        ASSERT_TRUE(lan.runUntil([&] { return ada.connected(); }, 2s));
        EXPECT_EQ(lan.playerOf(ada)->name, "Ada");
        lan.run(1s);
    }
}

TEST_F(Resume, GivesUpAfterTwoMinutes) {
    ada.unplugged = true;
    lan.run(120s);
    EXPECT_EQ(ada.client().state(), LinkState::Reconnecting);
    lan.run(2s);
    EXPECT_EQ(ada.client().state(), LinkState::Ended);
}

TEST_F(Resume, AfterTheServerFreezesForTenSeconds) {
    lan.serverFrozen = true;
    lan.run(10s);
    lan.serverFrozen = false;
    lan.run(1s);
    expectBackWithinTwoSeconds();
}

TEST(SnapshotRate, BacksOffOnALosingLinkAndComesBack) {
    Simulation lan({.autoStart = true});
    Guest& ada = lan.join();
    const auto sentInASecond = [&](double loss) {
        ada.link.loss = loss;
        lan.run(6s);
        const std::uint64_t before = lan.server().counters().snapshotsSent;
        lan.run(1s);
        return static_cast<int>(lan.server().counters().snapshotsSent - before);
    };
    EXPECT_NEAR(sentInASecond(0.05), 60, 1);
    EXPECT_NEAR(sentInASecond(0.3), 30, 1);
    EXPECT_NEAR(sentInASecond(0), 60, 1);
}

}  // namespace
}  // namespace snakeway::testing
