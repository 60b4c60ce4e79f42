#pragma once

#include <span>

#include "screens/match/arena_view.hpp"
#include "screens/match/feed.hpp"

namespace snakeway {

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
    /// What other controls take up along the bottom.
    float bottomMargin = 0;
};

/// The clock, the standings, the feed, the minimap, and the banners of the moment.
void drawHud(Painter& painter, const Hud& hud);

/// The countdown, a new heat, a pause and each local player's death.
void drawBanners(Painter& painter, const Hud& hud);

/// "Highway · Round 2 of 4".
[[nodiscard]] std::string matchTitle(const MatchState& match);

/// For the pointer, in the top left corner.
void menuButton(Ui& ui, std::function<void()> open);

}  // namespace snakeway
