#pragma once

#include <vector>

#include "rules/play.hpp"

namespace snakeway {

struct Shove {
    PlayerId car = kNobody;
    PlayerId by = kNobody;
    /// Added to its position.
    Vec offset;
    /// Added to its velocity.
    Vec kick;
};

/// Separates solid cars that met on this tick, and reports new bumps. Nothing moves until `applyShoves`.
[[nodiscard]] std::vector<Shove> carBumps(const Play& play);

/// Moves each car by the sum of its shoves, which does not depend on their order.
void applyShoves(const Play& play, std::vector<Shove> shoves);

}  // namespace snakeway
