#pragma once

#include <chrono>
#include <cstddef>

#include "protocol/link/rate_limit.hpp"

// What the web front allows. docs/security.md states these.

namespace snakeway::web {

inline constexpr std::size_t kMostConnections = 4096;
/// One address may hold one in this many of the connections.
inline constexpr std::size_t kAddressShare = 4;
inline constexpr std::size_t kMostSocketsPerLink = 4;
inline constexpr std::size_t kMostHeaderBytes = 8192;
/// Datagrams that wait for the next tick.
inline constexpr std::size_t kMostWaiting = 8192;

inline constexpr std::chrono::seconds kRequestTimeout{5};
inline constexpr std::chrono::seconds kResponseTimeout{60};
/// Longer than the core's own limit on silence, so that the core decides when a player has gone.
inline constexpr std::chrono::seconds kMessageTimeout{15};

/// Of one connection's messages, and of its reads. The burst covers what piles up while the server is frozen.
[[nodiscard]] inline RateLimit socketRate() {
    return {1000, std::chrono::microseconds{3333}};
}

/// What one address has used.
struct Allowance {
    std::size_t connections = 0;
    /// New connections and requests together.
    RateLimit requests{4096, std::chrono::milliseconds{1}};
    RateLimit datagrams{kMostWaiting / 2, std::chrono::microseconds{25}};
};

}  // namespace snakeway::web
