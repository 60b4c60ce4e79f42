#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <string>

#include "common/base/time.hpp"

namespace snakeway {

/// The steady clock, as the cores are handed it.
[[nodiscard]] inline Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// The local date and time at that many seconds since 1970, which may be any number from a file.
/// Any thread may call it.
[[nodiscard]] std::tm localTime(std::int64_t seconds);

[[nodiscard]] Date today();
/// "2027-01-31", in local time.
[[nodiscard]] std::string formatDate(Date date);

}  // namespace snakeway
