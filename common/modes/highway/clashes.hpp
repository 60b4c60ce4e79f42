#pragma once

#include <vector>

#include "rules/road.hpp"
#include "rules/shoves.hpp"

namespace snakeway::highway {

struct Bite {
    PlayerId snake = kNobody;
    PlayerId car = kNobody;
};

struct Cut {
    PlayerId snake = kNobody;
    /// Nobody for traffic.
    PlayerId car = kNobody;
    /// The cells that the snake keeps.
    int length = 0;
    Cell cell;
};

/// What snakes met on one tick, other than each other.
struct Clashes {
    std::vector<Bite> bites;
    std::vector<Cut> cuts;
    std::vector<Shove> shoves;
    std::vector<Death> wrecks;
};

/// Changes nothing, so every contact is found in the same world.
[[nodiscard]] Clashes findClashes(const World& world, const Road& road);

/// Carries out the bites and the cuts.
void applyClashes(const Play& play, const Clashes& clashes);

}  // namespace snakeway::highway
