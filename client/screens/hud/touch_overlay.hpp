#pragma once

#include "client/input/thumbs.hpp"
#include "client/ui/painter.hpp"

namespace snakeway {

inline constexpr float kBoostButtonSide = 88;

/// Tells `thumbs` where the boost button is, if there is one, and draws it and the stick.
void layoutThumbs(Painter& painter, Thumbs& thumbs, std::optional<Rect> boostButton);

}  // namespace snakeway
