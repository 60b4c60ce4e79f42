#pragma once

#include "scene/painter.hpp"

namespace snakeway {

/// Woods, farms and ponds, everywhere but on `clearing`. The land has run `travelled` down the screen.
void drawScenery(const Painter& painter, const Rect& clearing, double travelled);

}  // namespace snakeway
