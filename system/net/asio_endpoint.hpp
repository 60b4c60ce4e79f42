#pragma once

#include <asio/ip/udp.hpp>

#include "system/net/address.hpp"

// For this folder's own sources, so that Asio stays out of everything else.

namespace snakeway {

[[nodiscard]] inline asio::ip::address_v6 asIpv6(const Endpoint& endpoint) {
    return asio::ip::address_v6(endpoint.ip, endpoint.scope);
}

/// IPv4 in its own form, not the mapped one.
[[nodiscard]] inline asio::ip::address toAsio(const Endpoint& endpoint) {
    if (isIpv4(endpoint.ip)) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, asIpv6(endpoint));
    }
    return asIpv6(endpoint);
}

/// In the form that an IPv6 socket takes, or an IPv4 one.
[[nodiscard]] inline asio::ip::udp::endpoint destinationOf(const Endpoint& endpoint, bool ipv6) {
    return {ipv6 ? asio::ip::address(asIpv6(endpoint)) : toAsio(endpoint), endpoint.port};
}

/// One form for IPv4, whichever kind of socket reported it.
[[nodiscard]] inline Endpoint fromAsio(const asio::ip::udp::endpoint& endpoint) {
    const asio::ip::address address = endpoint.address();
    const asio::ip::address_v6 wide =
        address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6();
    return {
        .ip = wide.to_bytes(), .port = endpoint.port(), .scope = static_cast<std::uint32_t>(wide.scope_id())};
}

}  // namespace snakeway
