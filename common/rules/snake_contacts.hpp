#pragma once

#include <vector>

#include "common/rules/lifecycle.hpp"

namespace snakeway {

/// The solid snakes whose step on this tick ran into a wall, a body or a head. Nothing is changed, so
/// all are judged against the same board. It leaves HiddenState::grid surveyed if any snake stepped.
[[nodiscard]] std::vector<Death> snakeCrashes(const Play& play);

/// Keeps each player's longest snake up to date.
void recordLengths(const Play& play);

}  // namespace snakeway
