#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/ports/preferences.hpp"

// Preferences as lines of TOML.

namespace snakeway {

/// What the player chose, or what the game noted by itself.
enum class PreferenceKind : std::uint8_t { Chosen, Remembered };

/// Takes whatever `text` has right. If something is wrong, returns what follows the file's name in a message.
[[nodiscard]] std::optional<std::string> readPreferences(std::string_view text, Preferences& values);

[[nodiscard]] bool differ(const Preferences& one, const Preferences& other, PreferenceKind kind);

/// `text`, which has no fault, with only the changes that make it read as `wanted` over `defaults`.
[[nodiscard]] std::string editPreferences(std::string text, const Preferences& defaults, Preferences wanted,
                                          PreferenceKind kind);

/// Gives `onto` each line in which `after` differs from `before`.
void carryChanges(const Preferences& before, const Preferences& after, Preferences& onto,
                  PreferenceKind kind);

}  // namespace snakeway
