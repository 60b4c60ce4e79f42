#pragma once

#include "common/rules/rules.hpp"

namespace snakeway::highway {

[[nodiscard]] std::unique_ptr<Rules> makeRules(const GameSettings& settings);

}  // namespace snakeway::highway
