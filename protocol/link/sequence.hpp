#pragma once

#include <cstdint>

namespace snakeway {

/// The number nearest to `near` whose low 16 bits are `low`. Counters go short on the wire and never
/// wrap in memory.
[[nodiscard]] constexpr std::int64_t expandSequence(std::uint16_t low, std::int64_t near) {
    return near + static_cast<std::int16_t>(low - static_cast<std::uint16_t>(near));
}

}  // namespace snakeway
