#pragma once

#include <chrono>
#include <cstdint>

namespace snakeway {

/// A reading of a steady clock, from any origin. Cores are handed the time and never read it.
using Time = std::chrono::microseconds;

/// Seconds since 1970, UTC.
using Date = std::int64_t;

}  // namespace snakeway
