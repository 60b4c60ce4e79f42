#pragma once

#include "common/rules/rules.hpp"

namespace snakeway::racer {

[[nodiscard]] std::unique_ptr<Rules> makeRules(const GameSettings& settings);

}  // namespace snakeway::racer
