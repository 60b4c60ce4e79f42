#pragma once

#include <array>
#include <cstdint>

namespace snakeway {

using Secret = std::array<std::uint8_t, 32>;
using PlayerKey = std::array<std::uint8_t, 32>;

/// Who a client is. Bans and personal bests belong to the key; a seat to the key and `copy` together.
struct Identity {
    /// The seed of an Ed25519 key pair.
    Secret seed{};
    /// Tells apart programs that run from one data folder, and is the same after a crash.
    std::uint64_t copy = 0;
};

[[nodiscard]] PlayerKey publicKeyOf(const Identity& identity);

}  // namespace snakeway
