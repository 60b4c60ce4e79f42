#pragma once

#include <span>

#include "client/animation/batch.hpp"
#include "client/core/view.hpp"
#include "client/scene/art.hpp"

// Pieces of the game's art for menus and the HUD. Each is centred in its box, and as large as fits.

namespace snakeway {

/// A snake, car or hero wears `player`'s livery.
void drawLook(Batch& batch, const Art& art, Look look, const Rect& box, PlayerId player = 1);

/// A round token with the player's colour and pattern.
void drawBadge(Batch& batch, const Art& art, PlayerId player, const Rect& box);

/// About four times as wide as it is high.
void drawLogo(Batch& batch, const Art& art, const Rect& box);

void drawCrown(Batch& batch, const Art& art, const Rect& box);

/// The whole arena with everyone in it, and a frame around `visible` (Camera::visible).
void drawMinimap(Batch& batch, const View& view, const Rect& box, const Rect& visible,
                 std::span<const PlayerId> locals);

}  // namespace snakeway
