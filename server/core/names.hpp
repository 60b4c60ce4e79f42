#pragma once

#include <string>
#include <string_view>

#include "common/world/world.hpp"

namespace snakeway {

/// `wanted`, cleaned, and numbered if a player other than `self` has it.
[[nodiscard]] std::string uniqueName(const World& world, PlayerId self, std::string_view wanted);

[[nodiscard]] std::string_view botName(PlayerId id);

}  // namespace snakeway
