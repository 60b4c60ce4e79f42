#pragma once

#include <vector>

#include "common/rules/play.hpp"
#include "common/rules/road.hpp"

namespace snakeway::highway {

/// A car's stack, or a snake's length beyond its bare one, grown or still to grow.
[[nodiscard]] int cargoOf(const World& world, PlayerId player);

/// Takes all cargo off a player, leaving nothing on the road.
void unload(World& world, PlayerId player);

/// Throws part of a car's cargo into a heap, `fling` away from it.
void flingFromCar(const Play& play, Mover& car, int amount, Vec fling);

/// Turns a snake's cells from `length` on into food, with whatever it had yet to grow.
void cutTail(const Play& play, Trail& trail, int length);

/// Spills all of a player's cargo.
void spillAll(const Play& play, PlayerId player);

/// Lays a string of fresh food somewhere on the road.
void dropFoodString(const Play& play);

void retireFood(World& world);

/// Where traffic ran over the bodies of snakes that have cargo to lose, and whose heads it missed.
[[nodiscard]] std::vector<Cut> trafficCuts(const World& world, const Road& road);

void applyBites(const Play& play, const std::vector<Shove>& shoves);
void applyCuts(const Play& play, const std::vector<Cut>& cuts);

}  // namespace snakeway::highway
