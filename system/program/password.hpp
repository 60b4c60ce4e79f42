#pragma once

#include <optional>
#include <string>

#include "common/base/result.hpp"

namespace snakeway {

/// The first line of `file`, if one is named; otherwise SNAKEWAY_PASSWORD, which may be empty or unset.
/// A byte order mark, and blanks at the ends, are not part of a password.
[[nodiscard]] Result<std::string> findPassword(const std::string& file);

/// Asks on the terminal, without echo. Nothing if standard input is not a terminal.
[[nodiscard]] std::optional<std::string> promptForPassword();

}  // namespace snakeway
