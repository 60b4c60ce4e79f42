#include <gtest/gtest.h>

#include "tests/support/puppets.hpp"
#include "tests/support/soak.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

/// A hunt with one honest player, and a client that has the keys but none of the manners.
class Guards : public ::testing::Test {
protected:
    PuppetClient cheat(const Party& party) {
        const auto replies = [this] {
            std::vector<Bytes> datagrams;
            for (const Datagram& datagram : std::exchange(lan.strayDatagrams, {})) {
                datagrams.push_back(datagram.bytes);
            }
            return datagrams;
        };
        EXPECT_TRUE(lan.runUntilPhase(Phase::Playing));
        return {lan.server(), replies, lan.now(), 1, party};
    }

    /// Full steering on all four seats, for `ticks` ticks up to `newest`.
    void push(PuppetClient& puppet, Tick newest, std::size_t ticks, std::int8_t x) {
        SeatInputs inputs;
        inputs.fill({{x, 0}});
        puppet.send(lan.now(), PacketKind::Inputs,
                    writeInputs({lan.world().tick, newest, kMaxLocalPlayers, std::vector(ticks, inputs)}));
    }

    std::set<PlayerId> seatsSteeredBy(PuppetClient& puppet) {
        push(puppet, lan.world().tick + Tick{1}, 1, 8);
        std::set<PlayerId> steered;
        for (int tick = 0; tick < 6; ++tick) {
            lan.run(1ms);
            for (const Mover& mover : lan.world().movers) {
                if (mover.steering.x != 0) {
                    steered.insert(mover.id);
                }
            }
        }
        return steered;
    }

    [[nodiscard]] const Mover& hero(PlayerId id) const { return *findById(lan.world().movers, id); }

    Simulation lan{{.mode = Mode::Hunt, .bots = 0, .autoStart = true}};
    Guest& ada = lan.join({.names = {"Ada"}});
};

TEST_F(Guards, SendingMoreOrHarderMovesNoFaster) {
    PuppetClient eve = cheat({{"Eve"}});
    const PlayerId seat = lan.server().clients().back().seats.front();
    const std::int8_t inward = hero(seat).position.x < lan.world().arena.size.x / 2 ? 127 : -128;
    const Fixed start = hero(seat).position.x;
    const Tick began = lan.world().tick;
    for (Tick newest = began; lan.world().tick < began + Tick{30}; lan.run(1ms)) {
        for (int packet = 0; packet < 5; ++packet) {
            push(eve, newest += Tick{20}, 20, inward);
        }
    }
    EXPECT_EQ(std::abs(hero(seat).steering.x), kFullSteer);
    EXPECT_EQ(std::abs(hero(seat).position.x - start), 30 * 256);
}

TEST_F(Guards, APlayerSteersOnlyItsOwnSeat) {
    PuppetClient eve = cheat({{"Eve"}});
    EXPECT_EQ(seatsSteeredBy(eve), std::set{lan.server().clients().back().seats.front()});
}

TEST_F(Guards, ASpectatorsInputsMoveNothing) {
    PuppetClient eve = cheat({{"Eve"}, true});
    const std::vector<Mover> before = lan.world().movers;
    EXPECT_TRUE(seatsSteeredBy(eve).empty());
    EXPECT_TRUE(lan.world().movers == before);
}

TEST_F(Guards, InputsFromFarAheadAreNotKept) {
    PuppetClient eve = cheat({{"Eve"}});
    const PlayerId seat = lan.server().clients().back().seats.front();
    push(eve, lan.world().tick + 3s, 1, 8);
    push(eve, lan.world().tick + Tick{1}, 1, -8);
    lan.run(1ms);
    EXPECT_EQ(hero(seat).steering.x, -8);
}

TEST_F(Guards, AServersOwnMessagesDoNothingWhenAClientSendsThem) {
    PuppetClient eve = cheat({{"Eve"}, true});
    ReliableChannel channel;
    for (const Message& message : std::vector<Message>{Seating{.seats = {ada.seat()}}, Ready{true},
                                                       Vote{Mode::Racer}, ChatLine{"", "/kick Ada"}}) {
        ASSERT_TRUE(channel.send(writeMessage(message)));
    }
    eve.send(lan.now(), PacketKind::Reliable, writeSegment(*channel.due({})));
    lan.run(100ms);
    EXPECT_TRUE(lan.server().clients().back().seats.empty());
    EXPECT_FALSE(lan.playerOf(ada)->voted);
    EXPECT_EQ(ada.chat, (std::vector<ChatLine>{{"Eve", "/kick Ada"}}));
    EXPECT_TRUE(ada.connected());
}

TEST_F(Guards, AClientThatNeverAcknowledgesIsDroppedInTenSeconds) {
    PuppetClient eve = cheat({{"Eve"}, true});
    for (int frame = 0; frame < 11 * 60; ++frame) {
        EXPECT_TRUE(frame > 9 * 60 || lan.server().clients().size() == 2);
        eve.send(lan.now(), PacketKind::Inputs, writeInputs({.newest = lan.world().tick}));
        lan.run(1ms);
    }
    EXPECT_EQ(lan.server().clients().size(), 1U);
}

TEST_F(Guards, AcknowledgingTheFutureGetsNoBaselineThatWasNeverSent) {
    PuppetClient eve = cheat({{"Eve"}, true});
    for (int frame = 0; frame < 11 * 60; ++frame) {
        eve.send(lan.now(), PacketKind::Inputs, writeInputs({lan.world().tick + 1h, lan.world().tick}));
        lan.run(1ms);
    }
    EXPECT_EQ(lan.server().clients().size(), 1U);
}

TEST_F(Guards, ChangesOfPartyAreSlowed) {
    ASSERT_TRUE(lan.runUntilPhase(Phase::Playing));
    int changes = 0;
    for (int frame = 0; frame < 120; ++frame) {
        const std::size_t players = lan.world().players.size();
        ada.client().setPlayers({"Ada"}, frame % 7 < 4);
        lan.run(1ms);
        changes += lan.world().players.size() != players ? 1 : 0;
    }
    EXPECT_GT(changes, 0);
    EXPECT_LE(changes, 8);
}

TEST_F(Guards, RecordedTrafficPlayedBackChangesNothing) {
    std::vector<Bytes> recording;
    Guest& bo = lan.add({.names = {"Bo"}});
    bo.tap = [&](ByteView datagram, bool /*toServer*/) {
        recording.emplace_back(datagram.begin(), datagram.end());
    };
    bo.client().chat("once");
    lan.run(500ms);
    bo.client().leave();
    lan.run(100ms);
    bo.tap = nullptr;
    --bo.address.port;
    bo.options.names = {"Bo again"};
    bo.relaunch();
    lan.run(4s);
    ASSERT_TRUE(bo.connected());

    for (const Bytes& datagram : recording) {
        lan.server().receive(lan.now(), bo.address, datagram);
    }
    lan.run(100ms);
    EXPECT_EQ(lan.playerOf(bo)->name, "Bo again");
    EXPECT_EQ(ada.chat.size(), 1U);
}

TEST(LongEvening, TwentyMinutesOfDisorderWrapEveryShortCounter) {
    Soak soak(1);
    soak.run(20min);
    const SoakTotals totals = soak.totals();
    EXPECT_GT(soak.regular().client().world()->tick, Tick{65536});
    EXPECT_EQ(soak.regular().client().stats().reconnects, 0U);
    EXPECT_GT(totals.matches, 3U);
    EXPECT_GT(totals.faults, 50U);
    EXPECT_EQ(totals.wrong, 0U);
    EXPECT_EQ(totals.failures, 0U);
}

}  // namespace
}  // namespace snakeway::testing
