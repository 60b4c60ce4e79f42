#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace snakeway {

/// A password that somebody meant to give, so an empty one is a problem. `what` begins its sentence.
[[nodiscard]] Result<std::string> passwordIn(const std::string& what, std::string_view typed);

/// The file's first line.
[[nodiscard]] Result<std::string> passwordFromFile(const std::string& path);

/// SNAKEWAY_PASSWORD. Empty only if that is not set.
[[nodiscard]] Result<std::string> passwordFromEnvironment();

/// Asks on the terminal, without echo. Empty if standard input is not a terminal.
[[nodiscard]] std::string promptForPassword();

/// What a server with this password says of itself when it starts.
[[nodiscard]] std::string_view accessText(const std::string& password);

}  // namespace snakeway
