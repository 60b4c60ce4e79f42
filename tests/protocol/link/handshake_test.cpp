#include <gtest/gtest.h>

#include "protocol/link/acceptor.hpp"
#include "protocol/link/dialer.hpp"
#include "system/os/random.hpp"
#include "tests/protocol/link/hex.hpp"
#include "tests/support/simulation.hpp"
#include "tests/support/tray.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;
using Verdict = Acceptor::Verdict;

class Handshake : public ::testing::Test {
protected:
    /// One exchange, there and back.
    Verdict volley(Dialer& dialer) {
        dialer.update(now);
        Acceptor::Result result = gate.receive(now, client, fromClient.sent.back());
        for (const Bytes& reply : fromServer.take()) {
            dialer.receive(now, kSimulatedServer, reply);
        }
        if (result.verdict == Verdict::Admitted) {
            admission = std::move(result.admission);
        }
        return result.verdict;
    }

    Dialer dialerWith(const std::string& password, bool mustBeLocked = false) {
        return Dialer({{kSimulatedServer}, password, mustBeLocked, {secretFrom(5), 2}, {{"Ada"}}},
                      secretFrom(++seed), fromClient);
    }

    Verdict attempt(const std::string& password) {
        now += 2ms;
        ++client.port;
        Dialer dialer = dialerWith(password);
        volley(dialer);
        volley(dialer);
        return volley(dialer);
    }

    Tray fromClient;
    Tray fromServer;
    Acceptor gate{secretFrom(1), fromServer};
    Endpoint client{.ip = {9}, .port = 1234};
    Time now = 100s;
    std::uint64_t seed = 10;
    Admission admission;
};

TEST_F(Handshake, AdmitsInThreeRoundTripsAndTellsWho) {
    ASSERT_EQ(attempt(""), Verdict::Admitted);
    EXPECT_EQ(admission.request.key, publicKeyOf({secretFrom(5)}));
    EXPECT_EQ(admission.request.copy, 2U);
    EXPECT_EQ(admission.request.party.names, std::vector<std::string>{"Ada"});
}

TEST_F(Handshake, OnlyTheRightPasswordGetsIn) {
    gate.setPassword("sesame");
    EXPECT_EQ(attempt("Sesame"), Verdict::WrongPassword);
    EXPECT_EQ(attempt("sesame"), Verdict::Admitted);
    for (const Bytes& datagram : fromClient.sent) {
        EXPECT_EQ(std::string(datagram.begin(), datagram.end()).find("esame"), std::string::npos);
        EXPECT_EQ(std::string(datagram.begin(), datagram.end()).find("Ada"), std::string::npos);
    }
}

TEST_F(Handshake, WrongPasswordsAreSlowedForThatAddressOnly) {
    gate.setPassword("sesame");
    int judged = 0;
    for (int guess = 0; guess < 30; ++guess) {
        judged += attempt("guess") == Verdict::WrongPassword ? 1 : 0;
    }
    EXPECT_EQ(judged, 5);
    EXPECT_EQ(attempt("sesame"), Verdict::Answered);
    client.ip = {10};
    EXPECT_EQ(attempt("sesame"), Verdict::Admitted);
    client.ip = {9};
    now += 1s;
    EXPECT_EQ(attempt("sesame"), Verdict::Admitted);
}

TEST_F(Handshake, AnUnprovenAddressGetsNoMoreThanItSentAndNoMemory) {
    for (const std::uint16_t version : {kProtocolVersion, std::uint16_t{999}}) {
        const Bytes hello = writeGreeting({.version = version});
        EXPECT_EQ(gate.receive(now, client, ByteView(hello).first(hello.size() - 1)).verdict,
                  Verdict::Dropped);
        EXPECT_EQ(gate.receive(now, client, hello).verdict, Verdict::Answered);
        ASSERT_EQ(fromServer.sent.size(), 1U);
        const Bytes reply = fromServer.take().front();
        EXPECT_LE(reply.size(), hello.size());
        // Two servers cannot be set talking to each other.
        EXPECT_EQ(gate.receive(now, client, reply).verdict, Verdict::Dropped);
    }
    Dialer dialer = dialerWith("");
    volley(dialer);
    const Bytes offer = fromClient.sent.back();
    EXPECT_EQ(gate.receive(now, {.ip = {66}, .port = 1234}, offer).verdict, Verdict::Dropped);
    EXPECT_EQ(gate.receive(now + 21s, client, offer).verdict, Verdict::Dropped);
    EXPECT_TRUE(fromServer.sent.empty());
}

TEST_F(Handshake, AFloodOfOffersTakesBoundedWorkAndLeavesRoomForOthers) {
    const auto flood = [&](int portStep) {
        std::size_t answered = 0;
        for (int count = 0; count < 40; ++count) {
            client.port += portStep;
            Dialer dialer = dialerWith("");
            volley(dialer);
            volley(dialer);
            answered += dialer.connection() ? 1 : 0;
        }
        return answered;
    };
    EXPECT_EQ(flood(0), 8U);
    EXPECT_EQ(flood(1), 1U);
    client.ip = {10};
    EXPECT_EQ(flood(1), 3U);
}

TEST_F(Handshake, AReplayAdmitsNobodyAndGetsFreshKeys) {
    ASSERT_EQ(attempt(""), Verdict::Admitted);
    const std::vector<Bytes> recording = fromClient.sent;
    std::set<Share> shares;
    for (const Time delay : {0s, 4s, 8s}) {
        for (const Bytes& datagram : recording) {
            EXPECT_NE(gate.receive(now + delay, client, datagram).verdict, Verdict::Admitted);
        }
        shares.insert(readGreeting(fromServer.sent.back())->share);
    }
    EXPECT_EQ(shares.size(), 3U);
}

TEST_F(Handshake, ARestartedServerHonoursNothingFromBefore) {
    std::set<Share> shares;
    std::vector<Bytes> recording;
    for (int run = 0; run < 2; ++run) {
        Acceptor restarted(freshSecret(), fromServer);
        for (const Bytes& datagram : recording) {
            EXPECT_EQ(restarted.receive(now, client, datagram).verdict, Verdict::Dropped);
        }
        // The very same client, down to its secrets.
        Dialer dialer({{kSimulatedServer}}, secretFrom(7), fromClient);
        dialer.update(now);
        for (int step = 0; step < 2; ++step) {
            static_cast<void>(restarted.receive(now, client, fromClient.sent.back()));
            dialer.receive(now, kSimulatedServer, fromServer.sent.back());
        }
        shares.insert(readGreeting(fromServer.sent.back())->share);
        recording = fromClient.take();
        // Any server answers a Hello.
        recording.erase(recording.begin());
    }
    EXPECT_EQ(shares.size(), 2U);
}

TEST_F(Handshake, AJoinSignedWithAnotherKeyIsRefused) {
    Greeting offer{.step = GreetingStep::Hello};
    ASSERT_EQ(gate.receive(now, client, writeGreeting(offer)).verdict, Verdict::Answered);
    offer = *readGreeting(fromServer.sent.back());
    const KeyAgreement agreement = agreementFor(offer, "", secretFrom(3));
    offer.step = GreetingStep::Offer;
    offer.share = agreement.share();
    ASSERT_EQ(gate.receive(now, client, writeGreeting(offer)).verdict, Verdict::Answered);
    const SessionKeys keys = *agreement.finish({offer.share}, {readGreeting(fromServer.sent.back())->share});

    const Bytes claim =
        writeJoin({publicKeyOf({secretFrom(5)}), signSession({secretFrom(6)}, keys), 0, {{"Eve"}}});
    PacketBuffer buffer{};
    const ByteView sealed = Seal(keys.toServer, keys.toClient).seal(PacketKind::Join, claim, {}, buffer);
    const Bytes join = writeGreeting({.step = GreetingStep::Join, .sealed = {sealed.begin(), sealed.end()}});
    EXPECT_EQ(gate.receive(now, client, join).verdict, Verdict::Dropped);
}

TEST_F(Handshake, AClientThatKnewALockedServerIgnoresAnOpenOne) {
    Dialer dialer = dialerWith("sesame", true);
    for (int round = 0; round < 4; ++round) {
        EXPECT_EQ(volley(dialer), Verdict::Answered);
    }
    EXPECT_FALSE(dialer.connection());
    EXPECT_FALSE(dialer.refusal());
}

// These bytes are the one part of the protocol that no version may change.
TEST_F(Handshake, TheVersionCheckKeepsItsShape) {
    Bytes hello = fromHex("534e4b57e7030100");
    hello.resize(128);
    ASSERT_EQ(gate.receive(now, client, hello).verdict, Verdict::Answered);
    Bytes expected{'S', 'N', 'K', 'W', kProtocolVersion, 0, 0, 0};
    std::ranges::copy(programVersion(), std::back_inserter(expected));
    EXPECT_EQ(fromServer.sent.back(), expected);

    Dialer dialer = dialerWith("");
    dialer.update(now);
    dialer.receive(now, kSimulatedServer, fromHex("534e4b57e7030000392e39"));
    ASSERT_TRUE(dialer.refusal());
    EXPECT_EQ(dialer.refusal()->version, 999);
    EXPECT_EQ(dialer.refusal()->release, "9.9");
}

}  // namespace
}  // namespace snakeway::testing
