#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"

// Text from the network is cut to its limit. Text that somebody gave this program is refused instead,
// because they are there to shorten it. `what` begins the problem's sentence, which has no full stop.

namespace snakeway {

/// The text, cleaned. It may be empty.
[[nodiscard]] Result<std::string> fittingText(std::string_view what, std::string_view typed,
                                              int maxCharacters);

/// As `fittingText`, and there must be something to see.
[[nodiscard]] Result<std::string> visibleText(std::string_view what, std::string_view typed,
                                              int maxCharacters);

}  // namespace snakeway
