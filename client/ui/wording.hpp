#pragma once

#include <string>
#include <vector>

#include "common/world/units.hpp"

namespace snakeway {

/// "1st", "12th", "23rd".
[[nodiscard]] std::string ordinal(int place);
/// Those that are not empty, side by side: "Snake  ·  Round 1 of 4".
[[nodiscard]] std::string dotted(std::vector<std::string> facts);
/// "2:05".
[[nodiscard]] std::string clockText(int seconds);
/// Rounded up, and never below zero.
[[nodiscard]] int secondsUntil(Tick end, Tick now);

}  // namespace snakeway
