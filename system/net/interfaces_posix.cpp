#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>

#include "system/net/asio_endpoint.hpp"
#include "system/net/interfaces.hpp"

namespace snakeway {
namespace {

IpAddress ipOf(const sockaddr* address, sa_family_t family) {
    asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), address, family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    endpoint.data()->sa_family = family;
    return fromAsio(endpoint).ip;
}

bool isHostOnly(std::string_view name) {
    constexpr std::array kPrefixes{"br-", "docker", "lxcbr", "lxdbr", "podman", "vboxnet", "virbr", "vmnet"};
    return std::ranges::any_of(kPrefixes, [name](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::vector<InterfaceAddress> interfaceAddresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const sa_family_t family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((family != AF_INET && family != AF_INET6) || entry->ifa_netmask == nullptr ||
            (entry->ifa_flags & IFF_RUNNING) == 0) {
            continue;
        }
        InterfaceAddress address{.ip = ipOf(entry->ifa_addr, family),
                                 .mask = ipOf(entry->ifa_netmask, family),
                                 .index = if_nametoindex(entry->ifa_name),
                                 .broadcasts = (entry->ifa_flags & IFF_BROADCAST) != 0,
                                 .hostOnly = isHostOnly(entry->ifa_name)};
        if (family == AF_INET) {
            std::fill(address.mask.begin(), address.mask.end() - sizeof(in_addr), 0xff);
        }
        addresses.push_back(address);
    }
    return addresses;
}

}  // namespace snakeway
