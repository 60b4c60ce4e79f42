#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "protocol/link/endpoint.hpp"

namespace snakeway {

inline constexpr std::uint16_t kDiscoveryPort = 47799;
/// A server takes the first free port of these, and an address without a port means the first.
inline constexpr std::uint16_t kFirstGamePort = 47800;
inline constexpr std::uint16_t kLastGamePort = 47815;

inline constexpr IpAddress kAnyIpv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 0, 0, 0, 0};
inline constexpr IpAddress kLoopbackIpv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127, 0, 0, 1};

[[nodiscard]] bool isIpv4(const IpAddress& ip);
[[nodiscard]] bool isLoopback(const IpAddress& ip);
/// An IPv6 address that means something only together with an interface.
[[nodiscard]] bool isLinkLocal(const IpAddress& ip);
/// 0.0.0.0 or ::, which a socket binds to listen on every interface.
[[nodiscard]] bool isWildcard(const IpAddress& ip);

/// A numeric address, such as "10.0.0.7", "::1" or "fe80::1%eth0". The port is left at zero.
[[nodiscard]] std::optional<Endpoint> parseIp(std::string_view text);

/// "10.0.0.7" or "::1".
[[nodiscard]] std::string formatIp(const IpAddress& ip);
/// "10.0.0.7:47800" or "[::1]:47800", which `parseAddress` reads back.
[[nodiscard]] std::string formatEndpoint(const Endpoint& endpoint);

/// A server as people name it.
struct HostAndPort {
    std::string host;
    std::uint16_t port = kFirstGamePort;

    /// "host:47800".
    [[nodiscard]] std::string label() const;
};

/// A host name, IPv4 or IPv6, with or without a port; or an http or https URL that has one of those.
[[nodiscard]] Result<HostAndPort> parseAddress(std::string_view text);

/// Every address of the host. It blocks while a name is looked up; a numeric one takes no time.
[[nodiscard]] Result<std::vector<Endpoint>> resolve(const HostAndPort& address);

[[nodiscard]] Problem unknownHost(const HostAndPort& address);

}  // namespace snakeway
