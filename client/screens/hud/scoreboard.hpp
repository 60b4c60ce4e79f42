#pragma once

#include <span>
#include <string>

#include "client/ui/ui.hpp"
#include "common/match/standings.hpp"

// The order of the players, small and large.

namespace snakeway {

/// At the results of this match.
[[nodiscard]] bool cupIsOver(const MatchState& match);

/// "Ada wins!", or for a cup's last round its champion.
[[nodiscard]] std::string verdictOf(const World& world);

/// A badge, a name, and a note for a bot or a person who is away.
void drawPlayerName(Painter& painter, Rect area, const Player& player, const Type& type);

/// The leaders and `marked`, in `rows` rows at most, on a plate that is cut from the top of `area`.
/// In a race it is a ladder, in metres: the leader's distance, and each gap to it. With `cup` it goes by cup
/// points.
void drawLeaders(Painter& painter, Rect& area, const World& world, std::span<const PlayerId> marked, int rows,
                 bool cup = false);

struct Scoreboard {
    std::string id;
    std::span<const Standing> order;
    std::span<const PlayerId> marked;
    /// Shows cup points instead of this match's score.
    bool cup = false;
};

/// Every player, in a list that scrolls.
void layoutScoreboard(Ui& ui, const Rect& area, const World& world, const Scoreboard& board);

}  // namespace snakeway
