#pragma once

#include "client/core/view.hpp"

namespace snakeway::testing {

/// Whether a frame shows the player touching traffic or a rival snake. It goes by the picture alone.
[[nodiscard]] bool showsHit(const View& view, PlayerId player);

/// Whether another car is within a cell of the player's.
[[nodiscard]] bool isBeside(const World& world, PlayerId player, const Mover& other);

/// Whether the player's car is against another player, who may be pushing it.
[[nodiscard]] bool touchesRival(const World& world, PlayerId player);

}  // namespace snakeway::testing
