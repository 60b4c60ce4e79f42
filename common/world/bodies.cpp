#include "common/world/bodies.hpp"

#include "common/world/motion.hpp"

namespace snakeway {

Sweep sweepOf(const World& world, const Trail& trail) {
    if (trail.odometer == 0) {
        return {boxOf(trail.head), {}};
    }
    const Stride stride = strideOf(world, trail);
    const Tick span = stride.ends - stride.began;
    const auto placeAt = [&](Tick clock) {
        const Tick left = std::clamp(stride.ends - clock, Tick{}, span);
        return centreOf(trail.head) - vectorOf(trail.heading) * static_cast<Fixed>(kCellSize * left / span);
    };
    const Vec end = placeAt(world.clock + Tick{1});
    return {{end, inCells({1, 1})}, end - placeAt(world.clock)};
}

std::vector<Body> solidBodies(const World& world) {
    std::vector<Body> bodies;
    bodies.reserve(world.players.size());
    for (const Trail& trail : world.trails) {
        if (!trail.ghost) {
            bodies.push_back({trail.id, sweepOf(world, trail)});
        }
    }
    for (const Mover& mover : world.movers) {
        if (!mover.ghost && !isMonster(mover)) {
            bodies.push_back({mover.id, sweepOf(mover)});
        }
    }
    return bodies;
}

bool justStepped(const World& world, const Trail& trail) {
    return strideOf(world, trail).began == world.clock;
}

}  // namespace snakeway
