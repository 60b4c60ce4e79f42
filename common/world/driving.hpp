#pragma once

#include "common/world/world.hpp"

namespace snakeway {

/// On each axis, so a monster is slower than a hero even on a diagonal.
inline constexpr Fixed kMonsterSpeed = 150;

/// A boost starts only from this much, so that an empty tank does not stutter.
inline constexpr std::int32_t kBoostToStart = kFullBoost / 8;

/// Moves a car, hero or monster through the tick that ends at `clock`.
void drive(Mover& mover, const Arena& arena, const Handling& handling, Tick clock);

}  // namespace snakeway
