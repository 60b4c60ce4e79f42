#pragma once

#include "client/scene/easel.hpp"

namespace snakeway {

/// Woods, farms and ponds, everywhere but on `clearing`. The land has run `travelled` down the screen.
void drawScenery(const Easel& easel, const Rect& clearing, double travelled);

}  // namespace snakeway
