#pragma once

#include "common/rules/play.hpp"

namespace snakeway {

struct PickupRules {
    /// A snake takes the item in its head's cell. Otherwise it takes what its sliding head touches.
    bool byCell = false;
    /// How far beyond its head a snake reaches.
    Fixed snakeReach = 0;
    /// For each item.
    std::int32_t points = 0;
};

/// Every solid player takes the items that it touched on this tick, as growth for a snake and as cargo
/// for a mover. An item that several touched counts for each.
void collectItems(const Play& play, const PickupRules& rules);

}  // namespace snakeway
