#pragma once

#include <vector>

#include "common/world/world.hpp"

// All movement, for the server, prediction and bots alike. Contacts are the referee's.

namespace snakeway {

/// Takes a seat's input for the coming tick. Steering is clamped, and held until it is replaced.
void applyInput(World& world, PlayerId player, const Input& input);

/// One tick: during play the clock runs and everything moves.
void advance(World& world);

/// Moves a car, hero or monster through the tick that ends at `clock`.
void drive(Mover& mover, const Arena& arena, const Handling& handling, Tick clock);

/// The steering that brings `mover` to rest on `target`, no faster than keys could.
[[nodiscard]] Steering steerToward(const World& world, const Mover& mover, Vec target);

/// The cells that a snake covers, head first.
[[nodiscard]] std::vector<Cell> cellsOf(const Arena& arena, const Trail& trail);

/// A snake's current step, on World::clock: when it last stepped, and when it next will.
/// The clock is never outside it.
struct Stride {
    Tick began{};
    Tick ends{};
};

[[nodiscard]] Stride strideOf(const World& world, const Trail& trail);

}  // namespace snakeway
