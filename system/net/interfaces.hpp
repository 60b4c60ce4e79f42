#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/link/endpoint.hpp"

namespace snakeway {

/// One address of one of this machine's network interfaces.
struct InterfaceAddress {
    IpAddress ip{};
    /// Over all sixteen bytes, for IPv4 too.
    IpAddress mask{};
    std::uint32_t index = 0;
    /// It reaches a whole network at once, which loopback and most VPNs do not.
    bool broadcasts = false;
    /// By its name, it leads only to this machine's containers or virtual machines.
    bool hostOnly = false;

    [[nodiscard]] bool sharesNetworkWith(const IpAddress& other) const;
};

/// Those of the interfaces that are up now.
[[nodiscard]] std::vector<InterfaceAddress> interfaceAddresses();

/// This machine's name, or nothing.
[[nodiscard]] std::string hostName();

/// What others type to join a server that is bound to `bound`, likeliest first: "192.168.1.20:47800".
/// Never empty: on a machine with no network it is the loopback address.
[[nodiscard]] std::vector<std::string> joinAddresses(const Endpoint& bound);

/// The one to show to `client`, for the people around it: on the network by which it came, or the
/// likeliest if it is on this machine, whose addresses are `interfaces`.
[[nodiscard]] Endpoint joinAddressFor(const Endpoint& client, const Endpoint& bound,
                                      const std::vector<InterfaceAddress>& interfaces);

/// Where this machine itself reaches a socket that is bound to `bound`.
[[nodiscard]] Endpoint localAddressOf(const Endpoint& bound);

}  // namespace snakeway
