#pragma once

#include <cstdint>

#include "common/world/world.hpp"

namespace snakeway {

/// A hash of every field, the same on every platform and compiler. It finds faults, not forgeries.
[[nodiscard]] std::uint64_t checksum(const World& world);

}  // namespace snakeway
