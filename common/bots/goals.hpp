#pragma once

#include "common/bots/skill.hpp"
#include "common/rules/road.hpp"

// Where a bot wants to be. How it gets there alive is up to its pilot.

namespace snakeway {

struct Goal {
    Vec target;
    /// It is worth boosting for.
    bool urgent = false;
};

/// A snake, a car or a hero, as far as choosing a goal is concerned.
struct Seeker {
    PlayerId id = kNobody;
    bool isSnake = false;
    Vec position;
    Fixed speed = 1;
    int cargo = 0;
};

[[nodiscard]] Seeker seekerOf(const World& world, const Trail& trail);
[[nodiscard]] Seeker seekerOf(const World& world, const Mover& mover);

/// A gate's opening once that is pressing, and otherwise the best food, monster or victim.
[[nodiscard]] Goal forage(const World& world, const Seeker& seeker, const Skill& skill);

/// The lane of a race that stays clear longest, preferably one that shaves past traffic.
[[nodiscard]] Goal race(const World& world, const Road& road, const Mover& car, const Skill& skill);

}  // namespace snakeway
