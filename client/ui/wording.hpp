#pragma once

#include <string>
#include <string_view>

#include "common/world/units.hpp"

namespace snakeway {

/// "1st", "12th", "23rd".
[[nodiscard]] std::string ordinal(int place);
/// "2:05".
[[nodiscard]] std::string clockText(int seconds);
/// Rounded up, and never below zero.
[[nodiscard]] int secondsUntil(Tick end, Tick now);

}  // namespace snakeway
