#include <gtest/gtest.h>

#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"

namespace snakeway {
namespace {

IpAddress ipFrom(const char* text) {
    return parseIp(text).value().ip;
}

TEST(JoinAddress, IsOnTheNetworkThatTheClientCameBy) {
    const std::vector<InterfaceAddress> machine{
        {.ip = kLoopbackIpv4, .index = 1},
        {.ip = ipFrom("192.168.122.1"), .index = 2, .broadcasts = true, .hostOnly = true},
        {.ip = ipFrom("10.8.0.1"), .index = 3},
        {.ip = ipFrom("fe80::1"), .index = 4, .broadcasts = true},
        {.ip = ipFrom("172.20.0.1"), .index = 4, .broadcasts = true},
        {.ip = ipFrom("10.1.0.1"), .index = 5, .broadcasts = true}};
    const auto shown = [&](const char* client, const char* reached, const char* bound = "::") {
        return formatEndpoint(joinAddressFor({.ip = ipFrom(client), .local = ipFrom(reached)},
                                             {.ip = ipFrom(bound), .port = 9}, machine));
    };
    EXPECT_EQ(shown("172.20.0.7", "172.20.0.1"), "172.20.0.1:9");
    EXPECT_EQ(shown("10.8.0.7", "10.8.0.1"), "10.8.0.1:9");
    EXPECT_EQ(shown("fe80::7", "fe80::1"), "172.20.0.1:9");
    EXPECT_EQ(shown("127.0.0.1", "127.0.0.1"), "10.1.0.1:9");
    EXPECT_EQ(shown("192.168.122.1", "192.168.122.1"), "10.1.0.1:9");
    EXPECT_EQ(shown("10.8.0.1", "::", "10.8.0.1"), "10.8.0.1:9");
    EXPECT_EQ(formatEndpoint(joinAddressFor({}, {.port = 9}, {machine.front()})), "127.0.0.1:9");
}

}  // namespace
}  // namespace snakeway
