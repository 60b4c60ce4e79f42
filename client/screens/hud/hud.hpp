#pragma once

#include <span>

#include "client/screens/hud/arena_view.hpp"
#include "client/screens/hud/feed.hpp"

namespace snakeway {

inline constexpr float kHudMargin = 10;

struct Hud {
    const Context& context;
    const View& view;
    const ArenaView& arena;
    const Feed& feed;
    std::span<const PlayerId> locals;
    /// Shown beside the score in a solo game.
    int personalBest = 0;
    /// As many of the standings as fit, instead of the first few.
    bool longStandings = false;
};

/// The column on the right, or in portrait the strip at the bottom. The cameras keep the arena's edge
/// clear of it.
[[nodiscard]] Rect sideBarOf(const Painter& painter);

/// The clock, the standings, the feed and the minimap in `column`, and the banners of the moment.
void drawHud(Painter& painter, Rect column, const Hud& hud);

/// The countdown, a new heat, a pause and each local player's death.
void drawBanners(Painter& painter, const Hud& hud);

/// For the pointer, in the top left corner.
void menuButton(Ui& ui, std::function<void()> open);

}  // namespace snakeway
