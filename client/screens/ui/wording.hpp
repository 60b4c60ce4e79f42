#pragma once

#include <string>
#include <string_view>

#include "world/units.hpp"

namespace snakeway {

/// For the game's own English words.
[[nodiscard]] std::string capitalised(std::string_view word);
/// "1st", "12th", "23rd".
[[nodiscard]] std::string ordinal(int place);
/// "2:05".
[[nodiscard]] std::string clockText(int seconds);
/// Rounded up, and never below zero.
[[nodiscard]] int secondsUntil(Tick end, Tick now);

}  // namespace snakeway
