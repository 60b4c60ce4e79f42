#include "server/shell/web/hub.hpp"

#include <list>

#include <gtest/gtest.h>

namespace snakeway::web {
namespace {

using namespace std::chrono_literals;

struct FakeStream final : Stream {
    bool clear() override { return !stalled; }
    void send(Bytes datagram) override { sent.push_back(datagram.at(0)); }
    void close() override { closed = true; }

    bool stalled = false;
    bool closed = false;
    Bytes sent;
};

class WebHub : public ::testing::Test {
protected:
    /// Null if it was refused.
    FakeStream* connect(std::uint8_t address) {
        FakeStream& stream = streams.emplace_back();
        stream.remote = {.ip = {address}, .port = static_cast<std::uint16_t>(streams.size())};
        return hub.enter(now, stream) ? &stream : nullptr;
    }

    FakeStream& open(std::uint8_t address, const std::string& token = "") {
        FakeStream& stream = *connect(address);
        hub.attach(stream, token);
        return stream;
    }

    std::vector<Endpoint> senders() {
        std::vector<Endpoint> all;
        mailbox.drain([&](const Endpoint& from, ByteView) { all.push_back(from); }, 2 * kMostWaiting);
        return all;
    }

    Endpoint endpointOf(const FakeStream& stream) {
        hub.receive(now, stream, {});
        return senders().at(0);
    }

    Time now = 1h;
    Mailbox mailbox;
    Hub hub{64, mailbox};
    std::list<FakeStream> streams;
};

TEST_F(WebHub, ATokenJoinsSocketsOnlyFromOneAddress) {
    const Endpoint ada = endpointOf(open(1, "token"));
    EXPECT_NE(ada.link, 0U);
    EXPECT_EQ(endpointOf(open(1, "token")), ada);
    EXPECT_NE(endpointOf(open(2, "token")).link, ada.link);
    EXPECT_NE(endpointOf(open(1, "other")).link, ada.link);
    EXPECT_NE(endpointOf(open(1)).link, endpointOf(open(1)).link);
}

TEST_F(WebHub, TicksTakeTurnsOnTheSocketsThatAreClear) {
    FakeStream& first = open(1, "token");
    FakeStream& second = open(1, "token");
    const Endpoint ada = endpointOf(first);
    hub.send({{ada, {1}}, {ada, {2}}});
    hub.send({{ada, {3}}});
    first.stalled = true;
    hub.send({{ada, {4}}});
    second.stalled = true;
    hub.send({{ada, {5}}});
    first.stalled = second.stalled = false;
    hub.leave(first);
    hub.send({{ada, {6}}});
    hub.leave(second);
    hub.send({{ada, {7}}});
    EXPECT_EQ(first.sent, (Bytes{1, 2}));
    EXPECT_EQ(second.sent, (Bytes{3, 4, 6}));
}

TEST_F(WebHub, AFullLinkGivesUpItsMostSilentSocket) {
    for (const Time deadline : {3s, 1s, 2s, 4s}) {
        open(1, "token").deadline = deadline;
    }
    EXPECT_EQ(std::ranges::count(streams, true, &FakeStream::closed), 0);
    open(1, "token");
    for (const FakeStream& stream : streams) {
        EXPECT_EQ(stream.closed, stream.deadline == 1s);
    }
}

TEST_F(WebHub, ConnectionsAreBoundedAcrossAddresses) {
    for (std::uint8_t address = 0; address < 64; ++address) {
        ASSERT_TRUE(connect(address));
    }
    EXPECT_FALSE(connect(64));
    hub.leave(streams.front());
    EXPECT_TRUE(connect(64));
}

TEST_F(WebHub, OneAddressesRequestsAreSlowedAndNobodyElses) {
    const FakeStream& eve = *connect(1);
    int allowed = 0;
    for (int request = 0; request < 10'000; ++request) {
        allowed += hub.allowRequest(now, eve) ? 1 : 0;
    }
    EXPECT_EQ(allowed, 4095);
    EXPECT_FALSE(connect(1));
    EXPECT_TRUE(connect(2));
    now += 1ms;
    EXPECT_TRUE(hub.allowRequest(now, eve));
}

TEST_F(WebHub, OneAddressCannotFillTheMailbox) {
    const auto flood = [this](std::uint8_t address) {
        const FakeStream& stream = open(address);
        for (std::size_t sent = 0; sent < kMostWaiting; ++sent) {
            hub.receive(now, stream, {});
        }
    };
    flood(1);
    hub.receive(now, open(2), {});
    EXPECT_EQ(senders().back().ip, IpAddress{2});
    for (const std::uint8_t address : Bytes{3, 4, 5}) {
        flood(address);
    }
    EXPECT_EQ(senders().size(), kMostWaiting);
}

TEST_F(WebHub, HasNothingToWatchOnceAllHaveGone) {
    FakeStream& stream = open(1);
    stream.deadline = now + 1s;
    EXPECT_TRUE(hub.sweep(now));
    EXPECT_FALSE(stream.closed);
    EXPECT_TRUE(hub.sweep(now + 1s));
    EXPECT_TRUE(stream.closed);
    hub.leave(stream);
    EXPECT_FALSE(hub.sweep(now + 1s));
}

}  // namespace
}  // namespace snakeway::web
