#pragma once

#include <cstdint>
#include <optional>

#include "protocol/discovery/server_card.hpp"
#include "protocol/link/endpoint.hpp"

namespace snakeway {

/// Reaches every program on this machine that shares the port, and nothing beyond it.
inline constexpr IpAddress kLoopbackBroadcast{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127, 255, 255, 255};

struct DiscoveryAnswer {
    std::uint64_t serverId = 0;
    /// Zero if the game listens on every interface.
    IpAddress address{};
    std::uint16_t port = 0;
    ServerCard card;

    bool operator==(const DiscoveryAnswer&) const = default;
};

/// Padded, to be no smaller than any answer.
[[nodiscard]] Bytes encodeDiscoveryQuery();
[[nodiscard]] bool isDiscoveryQuery(ByteView datagram);

[[nodiscard]] Bytes encodeDiscoveryAnswer(const DiscoveryAnswer& answer);
/// Its texts come out clean.
[[nodiscard]] std::optional<DiscoveryAnswer> decodeDiscoveryAnswer(ByteView datagram);

}  // namespace snakeway
