#pragma once

#include "client/scene/easel.hpp"

namespace snakeway {

/// Covers all that is visible: the arena's floor, its edge and walls, and the country around it.
void drawGround(const Easel& easel, const World& world, double clock);

/// The arena with its edge: the wall, fence or kerb that a camera keeps in view.
[[nodiscard]] Rect framedBoundsOf(const Arena& arena);

}  // namespace snakeway
