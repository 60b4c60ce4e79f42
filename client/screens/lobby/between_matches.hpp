#pragma once

#include "client/screens/host/host_panel.hpp"
#include "client/screens/hud/chat.hpp"
#include "client/screens/hud/feed.hpp"
#include "client/screens/live_match.hpp"
#include "client/ui/widgets.hpp"

// What is shown between matches.

namespace snakeway {

/// What a match's own screen does for the menus over it.
struct MatchActions {
    std::function<void()> openMenu;
    std::function<void()> chat;
    /// Asks first if that would end the game for others.
    std::function<void()> leave;
    std::function<void()> watchAgain;
};

struct BetweenMatches {
    Context& context;
    LiveMatch& match;
    const MatchActions& actions;
    Chat& chat;
    /// Null for a guest.
    HostPanel* panel;
    const Feed& feed;
    /// The first player's best before the match that has just ended.
    int bestBefore = 0;
};

void layoutLobby(Ui& ui, const BetweenMatches& state);
void layoutResults(Ui& ui, const BetweenMatches& state);

/// A person who is here, and so can hold up a start.
[[nodiscard]] bool isPresent(const Player& player);

/// Only then are its rounds known beforehand: a large party skips the modes that cannot seat it.
[[nodiscard]] bool cupHasEveryMode(const MatchState& match);

/// Says that we are ready, or takes that back. `label` is what it reads until then.
[[nodiscard]] Button readyButton(LiveMatch& match, std::string label);

/// What the next match is waiting for.
[[nodiscard]] std::string waitingText(const World& world);

/// Whether our player has a vote to give now.
[[nodiscard]] bool offersVote(const LiveMatch& match);
/// A caption, and a button for each mode with its votes.
void layoutVote(Ui& ui, Rect area, LiveMatch& match);
/// Moves between playing and watching.
[[nodiscard]] Button seatButton(LiveMatch& match);

}  // namespace snakeway
