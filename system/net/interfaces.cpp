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
    if (!address.broadcasts || text.starts_with("169.254.")) {
        return 3;
    }
    if (text.starts_with("172.")) {
        return 2;
    }
    return text.starts_with("192.168.") ? 0 : 1;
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
        std::vector<InterfaceAddress> addresses = interfaceAddresses();
        std::erase_if(addresses, [&](const InterfaceAddress& address) {
            return isLoopback(address.ip) || isLinkLocal(address.ip) ||
                   (isIpv4(bound.ip) && !isIpv4(address.ip));
        });
        std::ranges::stable_sort(addresses, {}, unlikeliness);
        for (const InterfaceAddress& address : addresses) {
            texts.push_back(formatEndpoint({.ip = address.ip, .port = bound.port}));
        }
    }
    if (texts.empty()) {
        texts.push_back(formatEndpoint(localAddressOf(bound)));
    }
    return texts;
}

Endpoint localAddressOf(const Endpoint& bound) {
    return isWildcard(bound.ip) ? Endpoint{.ip = kLoopbackIpv4, .port = bound.port} : bound;
}

}  // namespace snakeway
