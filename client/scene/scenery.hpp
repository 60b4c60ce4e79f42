#pragma once

#include "client/scene/draw_context.hpp"

namespace snakeway {

/// Woods, farms and ponds, everywhere but on `clearing`. The land has run `travelled` down the screen.
void drawScenery(const DrawContext& context, const Rect& clearing, double travelled);

}  // namespace snakeway
