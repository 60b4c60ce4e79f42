#pragma once

#include <string>

#include "server/shell/storage/records.hpp"

namespace snakeway {

/// Each mode's high scores and the latest cups, with no newline at the end.
[[nodiscard]] std::string scoresAsText(const Records& records);
[[nodiscard]] std::string scoresAsJson(const Records& records);

}  // namespace snakeway
