#pragma once

#include "client/scene/draw_context.hpp"

namespace snakeway {

/// Covers all that is visible: the arena's floor, its edge and walls, and the country around it.
void drawGround(const DrawContext& context, const World& world, double clock);

/// The arena with its edge: the wall, fence or kerb that a camera keeps in view.
[[nodiscard]] Rect framedBoundsOf(const Arena& arena);

/// Woods, farms and ponds, everywhere but on `clearing`. The land has run `travelled` down the screen.
void drawScenery(const DrawContext& context, const Rect& clearing, double travelled);

}  // namespace snakeway
