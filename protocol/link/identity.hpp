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

/// The low bits of a copy number the programs of a data folder, from 0. The rest tell machines apart.
inline constexpr int kSlotBits = 16;
[[nodiscard]] constexpr int slotOf(std::uint64_t copy) {
    return static_cast<int>(copy % (1U << kSlotBits));
}

[[nodiscard]] PlayerKey publicKeyOf(const Identity& identity);

}  // namespace snakeway
