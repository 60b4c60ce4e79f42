#pragma once

#include <vector>

#include "common/arenas/arena_map.hpp"

namespace snakeway {

/// The map with all but its largest open region walled up, so that no snake or food is shut in.
[[nodiscard]] ArenaMap withoutPockets(ArenaMap map, bool wrap);

/// The least magnification that gives `openCells`, as far as the largest arena allows.
[[nodiscard]] int scaleFor(const ArenaMap& map, int openCells);

/// The map's obstacles, magnified, as few blocks.
[[nodiscard]] std::vector<Wall> wallsOf(const ArenaMap& map, int scale);

/// The most open cells in one straight line.
[[nodiscard]] int longestStraight(const ArenaMap& map);

}  // namespace snakeway
