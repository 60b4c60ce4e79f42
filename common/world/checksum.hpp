#pragma once

#include <cstdint>

#include "common/world/field.hpp"
#include "common/world/world.hpp"

namespace snakeway {

/// A hash of every field that `format` has, the same on every platform. It finds faults, not forgeries.
[[nodiscard]] std::uint64_t checksum(const World& world, Format format = kFormat);

}  // namespace snakeway
