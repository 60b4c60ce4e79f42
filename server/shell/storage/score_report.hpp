#pragma once

#include <string>

#include "server/shell/storage/records.hpp"

namespace snakeway {

/// Each board's high scores and the latest cups, with no newline at the end.
[[nodiscard]] std::string scoresAsText(const Records& records);
[[nodiscard]] std::string scoresAsJson(const Records& records);

/// Says that the row is gone.
[[nodiscard]] std::string removalText(const ScoreRecord& row);

}  // namespace snakeway
