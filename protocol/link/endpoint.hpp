#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/base/bytes.hpp"
#include "common/base/time.hpp"

namespace snakeway {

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
    /// Zero for UDP. Otherwise the number that a server gave to one browser's WebSockets.
    std::uint64_t link = 0;

    auto operator<=>(const Endpoint&) const = default;
};

/// Where a core puts the datagrams that it wants sent.
class Outbox {
public:
    virtual ~Outbox() = default;
    virtual void send(const Endpoint& to, ByteView datagram) = 0;
};

}  // namespace snakeway
