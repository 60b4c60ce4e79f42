#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

// Reading what a person typed.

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

/// Without spaces, no-break spaces, tabs and line ends at either end.
[[nodiscard]] std::string_view withoutBlanks(std::string_view text);

/// Without the UTF-8 byte order mark that some editors put first.
[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

/// For the game's own English words.
[[nodiscard]] std::string capitalised(std::string_view word);

/// The text, cleaned. It may be empty.
[[nodiscard]] Result<std::string> fittingText(std::string_view what, std::string_view typed,
                                              int maxCharacters);

/// As `fittingText`, and there must be something to see.
[[nodiscard]] Result<std::string> visibleText(std::string_view what, std::string_view typed,
                                              int maxCharacters);

}  // namespace snakeway
