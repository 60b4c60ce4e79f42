#pragma once

#include <cstdint>

#include "common/base/bytes.hpp"

namespace snakeway {

/// SipHash-2-4 with a key of zeros: the same everywhere, and no secret.
[[nodiscard]] std::uint64_t stableHash(ByteView bytes);

}  // namespace snakeway
