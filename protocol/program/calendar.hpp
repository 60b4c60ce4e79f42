#pragma once

#include <cstdint>
#include <ctime>

namespace snakeway {

/// The local date and time at that many seconds since 1970, which may be any number from a file.
/// Any thread may call it.
[[nodiscard]] std::tm localTime(std::int64_t seconds);

}  // namespace snakeway
