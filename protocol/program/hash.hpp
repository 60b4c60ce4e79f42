#pragma once

#include <cstdint>

#include "link/basics.hpp"

namespace snakeway {

/// SipHash-2-4 with a key of zeros: the same everywhere, and no secret.
[[nodiscard]] std::uint64_t stableHash(ByteView bytes);

/// From the system's random source.
[[nodiscard]] std::uint64_t freshNumber();

}  // namespace snakeway
