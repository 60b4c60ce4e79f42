#pragma once

#include <span>
#include <string>
#include <string_view>

// What settings and console lines share in reading what a person typed.

namespace snakeway {

/// Only ASCII letters change.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// Removes the first word from `text` and returns it.
std::string_view takeWord(std::string_view& text);

/// In double quotes, cleaned and cut short, so that it is safe to repeat on a terminal.
[[nodiscard]] std::string inQuotes(std::string_view typed);

/// "a, b or c".
[[nodiscard]] std::string listOfChoices(std::span<const std::string> choices);

/// The candidate that `typed` was most likely meant to be. There must be at least one.
[[nodiscard]] std::string nearestWord(std::string_view typed, std::span<const std::string> candidates);

}  // namespace snakeway
