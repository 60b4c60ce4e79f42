#pragma once

#include "common/rules/rules.hpp"

namespace snakeway::snake {

[[nodiscard]] std::unique_ptr<Rules> makeRules(const GameSettings& settings);

}  // namespace snakeway::snake
