#pragma once

#include <string>

#include "common/world/event.hpp"

namespace snakeway {

/// One line about the event for `reader` ("Ada cut you off"), who may be nobody.
[[nodiscard]] std::string describe(const Event& event, const World& world, PlayerId reader);

}  // namespace snakeway
