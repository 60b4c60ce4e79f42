#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/storage/preference_file.hpp"

// Preferences as the lines of settings.toml.

namespace snakeway {

/// Takes whatever `text` has right. If something is wrong, returns what follows the file's name in a message.
[[nodiscard]] std::optional<std::string> readPreferences(std::string_view text, Preferences& values);

[[nodiscard]] std::string writePreferences(const Preferences& values);

/// Gives `onto` each line in which `after` differs from `before`.
void carryChanges(const Preferences& before, const Preferences& after, Preferences& onto);

}  // namespace snakeway
