#pragma once

#include "common/bots/goals.hpp"

namespace snakeway {

/// A key held down until a time on World::clock.
struct Press {
    std::int8_t steer = 0;
    Tick until{};

    [[nodiscard]] std::int8_t steerAt(Tick clock) const { return clock < until ? steer : std::int8_t{0}; }
};

struct Manoeuvre {
    Press x;
    Press y;
    bool boost = false;

    [[nodiscard]] Steering steeringAt(Tick clock) const {
        return {x.steerAt(clock), y.steerAt(clock), boost};
    }
};

/// Tries a few presses on each axis with the game's own physics, and picks the pair that best serves
/// the goal without a wreck. It keeps to `current` unless another is clearly better.
[[nodiscard]] Manoeuvre pilotCar(const World& world, const Road& road, const Mover& car, const Goal& goal,
                                 const Skill& skill, const Manoeuvre& current);

}  // namespace snakeway
