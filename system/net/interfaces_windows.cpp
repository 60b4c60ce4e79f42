#include <algorithm>
#include <cstring>

#include "system/net/asio_endpoint.hpp"
#include "system/net/interfaces.hpp"
// After Asio, which brings in Winsock first.
#include <iphlpapi.h>

namespace snakeway {
namespace {

IpAddress maskOfLength(int bits) {
    IpAddress mask{};
    for (std::uint8_t& byte : mask) {
        byte = static_cast<std::uint8_t>(0xff00U >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return mask;
}

InterfaceAddress describe(const IP_ADAPTER_ADDRESSES& adapter, const IP_ADAPTER_UNICAST_ADDRESS& entry) {
    constexpr int kBitsBeforeIpv4 = 96;
    asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), entry.Address.lpSockaddr, entry.Address.iSockaddrLength);
    const bool ipv4 = endpoint.address().is_v4();
    return {.ip = fromAsio(endpoint).ip,
            .mask = maskOfLength(entry.OnLinkPrefixLength + (ipv4 ? kBitsBeforeIpv4 : 0)),
            .index = ipv4 ? adapter.IfIndex : adapter.Ipv6IfIndex,
            .broadcasts = adapter.IfType == IF_TYPE_ETHERNET_CSMACD || adapter.IfType == IF_TYPE_IEEE80211};
}

}  // namespace

std::vector<InterfaceAddress> interfaceAddresses() {
    constexpr ULONG kUnicastOnly = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> storage;
    ULONG outcome = ERROR_BUFFER_OVERFLOW;
    for (ULONG size = 16 << 10; outcome == ERROR_BUFFER_OVERFLOW;) {
        storage.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        outcome = GetAdaptersAddresses(AF_UNSPEC, kUnicastOnly, nullptr, storage.data(), &size);
    }
    std::vector<InterfaceAddress> addresses;
    for (const auto* adapter = outcome == NO_ERROR ? storage.data() : nullptr; adapter != nullptr;
         adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) {
            continue;
        }
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            addresses.push_back(describe(*adapter, *entry));
        }
    }
    return addresses;
}

}  // namespace snakeway
