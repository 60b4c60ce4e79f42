#include "system/net/interfaces.hpp"

#include <algorithm>

#include <asio/ip/host_name.hpp>

#include "system/net/address.hpp"

namespace snakeway {
namespace {

/// Lower for the addresses that a room's network tends to hand out, rather than a VPN or a container.
int unlikeliness(const InterfaceAddress& address) {
    if (!isIpv4(address.ip)) {
        return 4;
    }
    const std::string text = formatIp(address.ip);
    if (!address.broadcasts || address.hostOnly || text.starts_with("169.254.")) {
        return 3;
    }
    if (text.starts_with("172.")) {
        return 2;
    }
    return text.starts_with("192.168.") ? 0 : 1;
}

/// Those at which others can reach a socket that is bound to the wildcard `bound`.
std::vector<InterfaceAddress> likeliestFirst(std::vector<InterfaceAddress> addresses, const Endpoint& bound) {
    std::erase_if(addresses, [&](const InterfaceAddress& address) {
        return isLoopback(address.ip) || isLinkLocal(address.ip) || (isIpv4(bound.ip) && !isIpv4(address.ip));
    });
    std::ranges::stable_sort(addresses, {}, unlikeliness);
    return addresses;
}

}  // namespace

bool InterfaceAddress::sharesNetworkWith(const IpAddress& other) const {
    for (std::size_t i = 0; i < ip.size(); ++i) {
        if (((ip[i] ^ other[i]) & mask[i]) != 0) {
            return false;
        }
    }
    return true;
}

std::string hostName() {
    asio::error_code ignored;
    return asio::ip::host_name(ignored);
}

std::vector<std::string> joinAddresses(const Endpoint& bound) {
    std::vector<std::string> texts;
    if (isWildcard(bound.ip)) {
        for (const InterfaceAddress& address : likeliestFirst(interfaceAddresses(), bound)) {
            texts.push_back(formatEndpoint({.ip = address.ip, .port = bound.port}));
        }
    }
    if (texts.empty()) {
        texts.push_back(formatEndpoint(localAddressOf(bound)));
    }
    return texts;
}

Endpoint joinAddressFor(const Endpoint& client, const Endpoint& bound,
                        const std::vector<InterfaceAddress>& interfaces) {
    const std::vector<InterfaceAddress> usable = likeliestFirst(interfaces, bound);
    if (!isWildcard(bound.ip) || usable.empty()) {
        return localAddressOf(bound);
    }
    const auto own = [&](const IpAddress& ip) {
        return std::ranges::find(interfaces, ip, &InterfaceAddress::ip);
    };
    const auto reached = own(client.local);
    auto chosen = usable.end();
    if (reached != interfaces.end() && own(client.ip) == interfaces.end()) {
        // For a client that came by IPv6, the same interface's IPv4 address is shorter to type.
        chosen = isIpv4(reached->ip) ? std::ranges::find(usable, reached->ip, &InterfaceAddress::ip)
                                     : std::ranges::find(usable, reached->index, &InterfaceAddress::index);
    }
    return {.ip = (chosen != usable.end() ? *chosen : usable.front()).ip, .port = bound.port};
}

Endpoint localAddressOf(const Endpoint& bound) {
    return isWildcard(bound.ip) ? Endpoint{.ip = kLoopbackIpv4, .port = bound.port} : bound;
}

}  // namespace snakeway
