#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace snakeway {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// A reading of a steady clock, from any origin. Cores are handed the time and never read it.
using Time = std::chrono::microseconds;

inline constexpr std::size_t kMaxDatagram = 1200;

/// IPv6, with IPv4 in its mapped form (::ffff:a.b.c.d).
using IpAddress = std::array<std::uint8_t, 16>;

struct Endpoint {
    IpAddress ip{};
    std::uint16_t port = 0;
    /// The interface of a link-local IPv6 address.
    std::uint32_t scope = 0;
    /// Which of our own addresses the peer wrote to, so that replies come from it; zero for any.
    IpAddress local{};

    auto operator<=>(const Endpoint&) const = default;
};

/// Where a core puts the datagrams that it wants sent.
class Outbox {
public:
    virtual ~Outbox() = default;
    virtual void send(const Endpoint& to, ByteView datagram) = 0;
};

}  // namespace snakeway
