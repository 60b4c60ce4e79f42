#pragma once

#include "client/scene/easel.hpp"

// Toll gates, and warnings of what is about to enter the arena.

namespace snakeway {

/// Coloured lanes on the road: toward each opening, and ahead of anything that overtakes.
void drawApproaches(const Easel& easel, const View& view);

/// The gates themselves, which pass over everyone, and the signs of what is still out of sight.
void drawGatesAndWarnings(const Easel& easel, const View& view);

/// What each opening pays, in words.
void drawGateSigns(const Easel& easel, const View& view);

void drawBarrier(const Easel& easel, const Rect& area, float opacity);
void drawOpening(const Easel& easel, const Rect& area, float opacity);

}  // namespace snakeway
