#pragma once

#include <vector>

#include "common/rules/road.hpp"

// What bites, cuts and traffic do to snakes and to cargo. What they do to a car's movement is in
// world/car_contacts.hpp.

namespace snakeway::highway {

/// Where traffic ran over the bodies of snakes that have cargo to lose, and whose heads it missed.
[[nodiscard]] std::vector<Cut> trafficCuts(const World& world, const Road& road);

void applyBites(const Play& play, const std::vector<Shove>& shoves);
void applyCuts(const Play& play, const std::vector<Cut>& cuts);

}  // namespace snakeway::highway
