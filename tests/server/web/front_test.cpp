#include "server/shell/web/front.hpp"

#include <gtest/gtest.h>

#include "system/net/address.hpp"
#include "tests/e2e/harness/programs.hpp"
#include "tests/support/web_client.hpp"

namespace snakeway::web {
namespace {

Endpoint greet(Front& front, const webtest::WebSocketClient& client) {
    Endpoint endpoint;
    client.write(webtest::frameOf({}));
    EXPECT_TRUE(e2e::eventually([&] {
        return front.mailbox().drain([&](const Endpoint& from, ByteView) { endpoint = from; }, 1) == 1;
    }));
    return endpoint;
}

TEST(SlowWebSocket, GetsTheNewestAndHoldsUpNobody) {
    constexpr std::uint8_t kTicks = 200;
    const Site site;
    const Endpoint at{.ip = kLoopbackIpv4, .port = static_cast<std::uint16_t>(e2e::freePort())};
    const std::unique_ptr<Front> front = std::move(*Front::listen(at, site));
    webtest::WebSocketClient slow({.server = at, .bufferBytes = 2048});
    webtest::WebSocketClient quick({at});
    const std::array endpoints{greet(*front, slow), greet(*front, quick)};
    const auto tick = [&](std::uint8_t number) {
        for (const Endpoint& to : endpoints) {
            front->send(to, Bytes(200, number));
        }
        front->flush();
    };

    for (std::uint8_t number = 0; number < kTicks; ++number) {
        tick(number);
        Bytes got;
        ASSERT_TRUE(quick.read(e2e::kPatience));
        quick.takeMessages([&](ByteView message) { got.push_back(message[0]); });
        ASSERT_EQ(got, Bytes{number});
    }
    Bytes got;
    ASSERT_TRUE(e2e::eventually([&] {
        tick(kTicks);
        slow.read();
        slow.takeMessages([&](ByteView message) { got.push_back(message[0]); });
        return !got.empty() && got.back() == kTicks;
    }));
    // Only what its own buffer had room for is old.
    EXPECT_LT(std::ranges::find(got, kTicks) - got.begin(), 30);
}

}  // namespace
}  // namespace snakeway::web
