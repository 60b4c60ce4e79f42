#include <map>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "protocol/discovery/messages.hpp"
#include "protocol/text/text.hpp"
#include "system/discovery/browser.hpp"
#include "system/discovery/responder.hpp"
#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/net/waiter.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"
#include "tests/e2e/harness/files.hpp"
#include "tests/e2e/harness/process.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

using Arrivals = std::vector<std::pair<Endpoint, Bytes>>;

Arrivals arrivalsAt(UdpSocket& socket, std::size_t count) {
    Arrivals arrivals;
    EXPECT_TRUE(e2e::eventually([&] {
        socket.drain([&](const Endpoint& from, ByteView bytes) {
            arrivals.emplace_back(from, Bytes(bytes.begin(), bytes.end()));
        });
        return arrivals.size() >= count;
    }));
    return arrivals;
}

TEST(Address, ReadsEveryFormWithOrWithoutAPort) {
    const std::map<std::string, std::string> labels{
        {"den", "den:47800"},
        {"den.local:5", "den.local:5"},
        {" 10.0.0.7:65535\r\n", "10.0.0.7:65535"},
        {"\u200Eden:5\u00A0", "den:5"},
        {"http://localhost", "localhost:47800"},
        {"HTTP://10.0.0.7:9/", "10.0.0.7:9"},
        {"https://[::1]:9/play?a=b:c", "[::1]:9"},
        {"den:5/", "den:5"},
        {"::1", "[::1]:47800"},
        {"[::1]", "[::1]:47800"},
        {"[fd00::7]:9", "[fd00::7]:9"},
        {"[fe80::1%lo]:9", "[fe80::1%lo]:9"},
    };
    for (const auto& [text, label] : labels) {
        const Result<HostAndPort> address = parseAddress(text);
        ASSERT_TRUE(address) << text;
        EXPECT_EQ(address->label(), label);
    }
}

TEST(Address, SaysWhetherTheHostOrThePortIsWrong) {
    for (const char* text : {"", ":47800", "[", "[]", "[::1", "[::1]x", "10.0.0", "10.0.0.256", "a b",
                             "udp://den:1", "http://", "10.0.0.0/24"}) {
        ASSERT_FALSE(parseAddress(text)) << text;
        EXPECT_TRUE(e2e::contains(parseAddress(text).problem().message, "is not an address")) << text;
    }
    for (const char* text : {"den:", "den:0", "den:65536", "den:-1", "den:8o", "[::1]:"}) {
        ASSERT_FALSE(parseAddress(text)) << text;
        EXPECT_TRUE(e2e::contains(parseAddress(text).problem().message, "1 to 65535")) << text;
    }
}

TEST(Address, AnInterfaceThatIsNotThereIsRefused) {
    EXPECT_NE(parseIp("fe80::1%lo").value().scope, 0U);
    EXPECT_FALSE(parseIp("fe80::1%typo"));
    EXPECT_FALSE(parseIp("10.0.0.7%lo"));
    EXPECT_FALSE(parseAddress("[fe80::1%typo]:9"));
}

TEST(Address, Ipv4HasOneFormAndTheWildcardMeansThisMachine) {
    EXPECT_EQ(parseIp("::ffff:127.0.0.1"), parseIp("127.0.0.1"));
    for (const char* text : {"127.0.0.1:9", "0.0.0.0:9", "[::]:9"}) {
        EXPECT_EQ(formatEndpoint(resolve(*parseAddress(text))->at(0)), "127.0.0.1:9");
    }
    EXPECT_EQ(joinAddresses({.ip = parseIp("::1")->ip, .port = 9}), std::vector<std::string>{"[::1]:9"});
}

TEST(Socket, CarriesEmptyFullAndOversizedDatagramsOnBothFamilies) {
    for (const char* ip : {"127.0.0.1", "::1"}) {
        auto server = UdpSocket::listen(*parseIp(ip));
        if (!server && !isIpv4(parseIp(ip)->ip)) {
            GTEST_SKIP() << server.problem().message;
        }
        auto client = UdpSocket::open();
        for (const std::size_t size : {0, 1200, 5000}) {
            (*client)->send((*server)->bound(), Bytes(size, 7));
        }
        const Arrivals arrivals = arrivalsAt(**server, 3);
        ASSERT_EQ(arrivals.size(), 3U);
        EXPECT_EQ(arrivals[0].second, Bytes());
        EXPECT_EQ(arrivals[1].second, Bytes(kMaxDatagram, 7));
        EXPECT_EQ(arrivals[2].second, Bytes(kMaxDatagram + 1, 7));

        (*server)->send(arrivals[0].first, Bytes{1});
        EXPECT_EQ(arrivalsAt(**client, 1), (Arrivals{{(*server)->bound(), Bytes{1}}}));
    }
}

TEST(Socket, ABusyPortIsNamed) {
    const auto first = UdpSocket::listen({.ip = kLoopbackIpv4});
    const auto second = UdpSocket::listen((*first)->bound());
    ASSERT_FALSE(second);
    EXPECT_TRUE(e2e::contains(second.problem().message,
                              "UDP port " + std::to_string((*first)->bound().port) + " is already in use"));
}

TEST(Socket, ADrainStopsAtItsLimitAndKeepsTheRest) {
    auto server = UdpSocket::listen({.ip = kLoopbackIpv4});
    for (std::uint8_t number = 0; number < 5; ++number) {
        (*server)->send((*server)->bound(), Bytes{number});
    }
    Waiter().wait(1h, {nullptr, server->get()});
    EXPECT_EQ((*server)->drain([](const Endpoint&, ByteView) {}, 1), 1);
    EXPECT_EQ(arrivalsAt(**server, 4).at(0).second, Bytes{1});
}

TEST(Socket, WhatIsGatheredArrivesInOrderAroundOneThatCannotBeSent) {
    auto server = UdpSocket::listen({.ip = kLoopbackIpv4});
    auto client = UdpSocket::listen({.ip = kLoopbackIpv4});
    Arrivals expected;
    (*client)->gather([&] {
        for (std::uint8_t number = 0; number < 70; ++number) {
            (*client)->send((*server)->bound(), Bytes(number, number));
            expected.emplace_back((*client)->bound(), Bytes(number, number));
            if (number % 9 == 0) {
                (*client)->send({.ip = kLoopbackIpv4, .port = 0}, Bytes{number});
            }
        }
    });
    EXPECT_EQ(arrivalsAt(**server, expected.size()), expected);
}

TEST(Waiter, AnotherThreadEndsOneWait) {
    Waiter waiter;
    const std::jthread other([&] { waiter.wake(); });
    waiter.wait(1h);
    const Time before = steadyNow();
    waiter.wait(20ms);
    EXPECT_GE(steadyNow() - before, 20ms);
}

DiscoveryAnswer sampleAnswer() {
    return {.serverId = 0x0102030405060708,
            .address = parseIp("10.0.0.7")->ip,
            .port = 47801,
            .card = {.name = "Den",
                     .mode = "cup",
                     .phase = Phase::Playing,
                     .players = 3,
                     .maxPlayers = 32,
                     .spectators = 2,
                     .needsPassword = true,
                     .protocol = 1,
                     .version = "0.1.0"}};
}

TEST(Discovery, ReadsTheFirstReleasesAnswer) {
    const Bytes golden{40, 0,  0,  0,  83, 87, 68, 65, 0,  0,   0,   0,   28, 0,  40, 0,   32,  0,   6,
                       0,  16, 0,  8,  0,  20, 0,  24, 0,  28,  0,   4,   0,  10, 0,  12,  0,   14,  0,
                       5,  0,  28, 0,  0,  0,  2,  1,  1,  0,   185, 186, 3,  0,  32, 0,   2,   0,   60,
                       0,  0,  0,  36, 0,  0,  0,  24, 0,  0,   0,   12,  0,  0,  0,  8,   7,   6,   5,
                       4,  3,  2,  1,  3,  0,  0,  0,  99, 117, 112, 0,   3,  0,  0,  0,   68,  101, 110,
                       0,  16, 0,  0,  0,  0,  0,  0,  0,  0,   0,   0,   0,  0,  0,  255, 255, 10,  0,
                       0,  7,  5,  0,  0,  0,  48, 46, 49, 46,  48,  0,   0,  0};
    EXPECT_EQ(decodeDiscoveryAnswer(golden), sampleAnswer());
    EXPECT_EQ(decodeDiscoveryAnswer(encodeDiscoveryAnswer(sampleAnswer())), sampleAnswer());
    EXPECT_FALSE(isDiscoveryQuery(golden));
    EXPECT_FALSE(decodeDiscoveryAnswer(encodeDiscoveryQuery()));
}

TEST(Discovery, TheLongestAnswerFitsInAQuery) {
    DiscoveryAnswer answer = sampleAnswer();
    for (int i = 0; i < 100; ++i) {
        answer.card.name += "\xF0\x9F\x90\x8D";
    }
    EXPECT_LE(encodeDiscoveryAnswer(answer).size(), encodeDiscoveryQuery().size());
}

TEST(Discovery, WhateverADamagedAnswerSaysIsCleanText) {
    const Bytes whole = encodeDiscoveryAnswer(sampleAnswer());
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        Bytes bytes = whole;
        bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random());
        bytes.resize(round % 8 == 0 ? random() % bytes.size() : bytes.size());
        if (const auto answer = decodeDiscoveryAnswer(bytes)) {
            ++accepted;
            for (const std::string& text : {answer->card.name, answer->card.mode, answer->card.version}) {
                ASSERT_EQ(text, cleanText(text, kMaxServerNameCharacters));
            }
            ASSERT_LE(answer->card.phase, Phase::Results);
        }
    }
    EXPECT_GT(accepted, 100);
}

/// A server on loopback. Its name and port are its own, so that tests can run side by side.
struct Announced {
    explicit Announced(std::uint16_t protocol = kProtocolVersion)
        : card{.name = "Test " + std::to_string(freshNumber()), .protocol = protocol},
          game(std::move(*UdpSocket::listen({.ip = kLoopbackIpv4}))),
          responder(std::move(*DiscoveryResponder::open(DiscoveryScope::Loopback, game->bound()))) {}

    void poll() const {
        responder->poll([this] { return card; });
    }

    [[nodiscard]] std::vector<FoundServer> entriesIn(const ServerBrowser& browser) const {
        std::vector<FoundServer> found = browser.servers();
        std::erase_if(found, [this](const FoundServer& server) { return server.card.name != card.name; });
        return found;
    }

    ServerCard card;
    std::unique_ptr<UdpSocket> game;
    std::unique_ptr<DiscoveryResponder> responder;
};

TEST(Discovery, TheListFollowsServersAsTheyChangeAndStop) {
    Announced ours;
    const Announced newer(kProtocolVersion + 1);
    ServerBrowser browser(DiscoveryScope::Loopback);
    Time now{};
    const auto lists = [&](const Announced& server) {
        ours.poll();
        server.poll();
        browser.poll(now += 100ms);
        const std::vector<FoundServer> found = server.entriesIn(browser);
        return found.size() == 1 && found[0].card == server.card &&
               found[0].address == formatEndpoint(server.game->bound());
    };
    ASSERT_TRUE(e2e::eventually([&] { return lists(newer) && lists(ours); }));
    EXPECT_FALSE(newer.entriesIn(browser).at(0).card.compatible());

    ours.card.players = 5;
    EXPECT_TRUE(e2e::eventually([&] { return lists(ours) && newer.entriesIn(browser).empty(); }));
}

TEST(Discovery, AQueryThatIsSmallerThanTheAnswerGetsNone) {
    const Announced server;
    Bytes small = encodeDiscoveryQuery();
    // The padding is last, after its length.
    const auto padding =
        std::find_if(small.rbegin(), small.rend(), [](std::uint8_t byte) { return byte != 0; });
    *padding = *(padding + 1) = 0;
    small.resize(32);
    ASSERT_TRUE(isDiscoveryQuery(small));

    auto stingy = UdpSocket::open();
    auto fair = UdpSocket::open();
    const Endpoint everyone{.ip = kLoopbackBroadcast, .port = kDiscoveryPort};
    (*stingy)->send(everyone, small);
    (*fair)->send(everyone, encodeDiscoveryQuery());
    // Other tests' queries and servers share the port.
    bool answered = false;
    EXPECT_TRUE(e2e::eventually([&] {
        server.poll();
        (*fair)->drain([&](const Endpoint&, ByteView answer) {
            answered = answered || decodeDiscoveryAnswer(answer).value().card == server.card;
        });
        return answered;
    }));
    EXPECT_EQ((*stingy)->drain([](const Endpoint&, ByteView) {}), 0);
}

TEST(Discovery, OffOpensNoSocket) {
    EXPECT_EQ(*DiscoveryResponder::open(DiscoveryScope::Off, {}), nullptr);
}

}  // namespace
}  // namespace snakeway
