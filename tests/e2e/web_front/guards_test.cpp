#include <list>

#include "protocol/link/greeting.hpp"
#include "system/os/system.hpp"
#include "tests/e2e/web_front/web_server.hpp"

namespace snakeway::e2e {
namespace {

using webtest::frameOf;
using webtest::TcpClient;
using webtest::upgradeRequest;
using webtest::WebPlayer;
using webtest::WebSocketClient;

/// Whether the game answers a Hello that follows these bytes, rather than the connection being closed.
bool answersAfter(WebSocketClient& client, const std::string& bytes = "") {
    client.write(bytes + frameOf(writeGreeting({})));
    bool answered = false;
    EXPECT_TRUE(eventually([&] {
        const bool open = client.read();
        client.takeMessages([&](ByteView message) { answered = isGreeting(message); });
        return answered || !open;
    }));
    return answered;
}

bool endsWith(WebPlayer& player, CloseReason reason) {
    return comesTo(player, [](const Client& client) { return client.failure().has_value(); }) &&
           player.client().failure()->reason == reason;
}

class WebFrontGuards : public ::testing::Test {
protected:
    [[nodiscard]] bool survives(const std::string& bytes) const {
        WebSocketClient client(server.route);
        EXPECT_EQ(client.status(), 101);
        return answersAfter(client, bytes);
    }

    [[nodiscard]] int statusWith(const std::string& headers) const {
        return WebSocketClient(server.route, upgradeRequest("/ws", headers)).status();
    }

    Install install;
    WebServer server{install.command()};
};

TEST_F(WebFrontGuards, AnotherSitesPageCannotOpenTheWebSocket) {
    const std::string host = "Host: 127.0.0.1:47800\r\n";
    EXPECT_EQ(statusWith(host + "Origin: http://127.0.0.1:47800\r\n"), 101);
    EXPECT_EQ(statusWith(host), 101);
    for (const char* origin : {"http://evil.example", "http://127.0.0.1:8080",
                               "http://127.0.0.1:47800.evil.example", "null", ""}) {
        EXPECT_EQ(statusWith(host + "Origin: " + origin + "\r\n"), 403) << origin;
    }
}

TEST_F(WebFrontGuards, ANameReboundToTheServerGetsNothing) {
    EXPECT_EQ(statusWith("Host: evil.example:47800\r\nOrigin: http://evil.example:47800\r\n"), 403);
    EXPECT_EQ(statusWith("Host: localhost\r\nHost: evil.example\r\n"), 403);
    EXPECT_TRUE(
        mentions(server.exchange("GET / HTTP/1.0\r\nHost: evil.example\r\n\r\n"), {"403", "IP address"}));
}

TEST_F(WebFrontGuards, WhatIsTooLargeOrMalformedIsRefused) {
    EXPECT_TRUE(mentions(server.get("/", "Cookie: " + std::string(7000, 'c') + "\r\n"), {"200 OK"}));
    EXPECT_TRUE(mentions(server.get("/", "Cookie: " + std::string(9000, 'c') + "\r\n"), {"431"}));
    EXPECT_TRUE(mentions(server.get("/", "Content-Length: 5\r\n"), {"413"}));
    EXPECT_TRUE(mentions(server.exchange("\x16\x03\x01 hello\r\n\r\n"), {"400"}));
    EXPECT_TRUE(mentions(server.get("/ws"), {"400"}));
    EXPECT_EQ(WebSocketClient(server.route, upgradeRequest("/ws?link=short")).status(), 400);

    EXPECT_TRUE(survives(frameOf(Bytes(kMaxDatagram))));
    EXPECT_FALSE(survives(frameOf(Bytes(kMaxDatagram + 1))));
    EXPECT_FALSE(survives(frameOf(Bytes(kMaxDatagram), 0x02) + frameOf(Bytes(1), 0x80)));
    EXPECT_FALSE(survives(frameOf(Bytes{'h', 'i'}, 0x81)));
}

TEST_F(WebFrontGuards, AFloodOfMessagesOrOfFramesEndsTheConnection) {
    const auto times = [](int count, const std::string& frame) {
        std::string all;
        while (count-- > 0) {
            all += frame;
        }
        return all;
    };
    EXPECT_TRUE(survives(times(900, frameOf({}))));
    EXPECT_FALSE(survives(times(20'000, frameOf({}))));
    // Pongs, which are no messages.
    EXPECT_TRUE(survives(times(100, frameOf(Bytes(125), 0x8a))));
    EXPECT_FALSE(survives(times(200'000, frameOf(Bytes(125), 0x8a))));
}

TEST_F(WebFrontGuards, IdleAndSlowConnectionsAreClosedAndPlayersAreNot) {
    TcpClient silent(server.route);
    TcpClient dribbling(server.route);
    WebSocketClient idle(server.route);
    WebPlayer ada(server.route, {}, 2);
    dribbling.write("GET / HTTP/1.1\r\nHost: localhost\r\nCookie: ");
    int steps = 0;
    EXPECT_TRUE(eventually([&] {
        ada.step();
        if (++steps % 10 == 0) {
            dribbling.write("c");
            idle.write(frameOf({}, 0x89));
        }
        return !silent.read() && !dribbling.read() && !idle.read();
    }));
    EXPECT_EQ(dribbling.received, "");
    for (WebSocketClient& socket : ada.sockets()) {
        EXPECT_TRUE(socket.read());
    }
}

TEST(WebFrontCrowd, OneAddressLeavesRoomForOthersAndForTheConsole) {
    if (raiseOpenFileLimit() < 8192) {
        GTEST_SKIP() << "the system allows too few open files";
    }
    const Install install;
    const WebServer server(install.command());
    std::list<WebSocketClient> crowd;
    while (crowd.size() < 1024) {
        ASSERT_EQ(crowd.emplace_back(server.route).status(), 101);
    }
    EXPECT_EQ(WebSocketClient(server.route).status(), 0);
    WebSocketClient guest({.server = server.route.server, .from = parseIp("127.0.0.2").value().ip});
    EXPECT_TRUE(answersAfter(guest));
    EXPECT_EQ(run(install.command({"ctl", "status"})).status, 0);
    crowd.pop_back();
    EXPECT_TRUE(eventually([&] { return WebSocketClient(server.route).status() == 101; }));
}

TEST(WebFrontPlay, PasswordsSeatLimitsAndBansHoldAsForUdp) {
    const Install install;
    const WebServer server(install.command({"--bind", "127.0.0.1", "--port", "any", "--max-players", "1",
                                            "--max-spectators", "0"}),
                           {{"SNAKEWAY_PASSWORD", "secret"}});
    WebPlayer guesser(server.route, {.password = "guess"}, 1);
    EXPECT_TRUE(endsWith(guesser, CloseReason::WrongPassword));
    WebPlayer ada(server.route, {.password = "secret", .names = {"Ada"}}, 2);
    ASSERT_TRUE(getsSeat(ada));
    WebPlayer late(server.route, {.password = "secret"}, 1);
    EXPECT_TRUE(endsWith(late, CloseReason::Full));

    EXPECT_EQ(run(install.command({"ctl", "ban-address", "Ada"})).status, 0);
    EXPECT_TRUE(endsWith(ada, CloseReason::Banned));
    WebPlayer disguised(server.route, {.password = "secret"}, 1);
    EXPECT_TRUE(endsWith(disguised, CloseReason::Banned));
    WebPlayer neighbour({.server = server.route.server, .from = parseIp("127.0.0.2").value().ip},
                        {.password = "secret"}, 1);
    EXPECT_TRUE(getsSeat(neighbour));
}

TEST(WebFrontPlay, ABrowserPlaysBesideUdpResumesAndHearsTheServerStop) {
    const Install install;
    WebServer server(install.command());
    const ClientOptions options{.identity = {.seed = {1}}, .names = {"Ada"}};
    std::optional<WebPlayer> ada(std::in_place, server.route, options, 2);
    ASSERT_TRUE(getsSeat(*ada));
    const PlayerId seat = ada->client().seats().front();
    Pipe bob(formatEndpoint(server.route.server), {"--name", "Bob"});
    EXPECT_TRUE(comesTo(*ada, [](const Client& client) {
        return std::ranges::count(client.world()->players, false, &Player::bot) == 2;
    }));

    ada.emplace(server.route, options, 2);
    ASSERT_TRUE(getsSeat(*ada));
    EXPECT_EQ(ada->client().seats().front(), seat);
    ada->sockets().pop_front();
    ada->client().chat("on the other socket");
    EXPECT_TRUE(comesTo(
        *ada, [&](const Client&) { return contains(server.process.output(), "on the other socket"); }));
    EXPECT_EQ(server.process.stop(), 0);
    EXPECT_TRUE(endsWith(*ada, CloseReason::ServerStopped));
}

}  // namespace
}  // namespace snakeway::e2e
