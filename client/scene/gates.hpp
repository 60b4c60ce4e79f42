#pragma once

#include "client/scene/draw_context.hpp"

// Toll gates, and warnings of what is about to enter the arena.

namespace snakeway {

/// Coloured lanes on the road: toward each opening, and ahead of anything that overtakes.
void drawApproaches(const DrawContext& context, const View& view);

/// The gates themselves, which pass over everyone, and the signs of what is still out of sight.
void drawGatesAndWarnings(const DrawContext& context, const View& view);

/// What each opening pays, in words.
void drawGateSigns(const DrawContext& context, const View& view);

void drawBarrier(const DrawContext& context, const Rect& area, float opacity);
void drawOpening(const DrawContext& context, const Rect& area, float opacity);

}  // namespace snakeway
