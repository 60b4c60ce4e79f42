#pragma once

#include "screens/match/chat.hpp"
#include "screens/match/feed.hpp"
#include "screens/match/host_panel.hpp"
#include "screens/match/match_menu.hpp"

// What is shown between matches.

namespace snakeway {

struct Intermission {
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

void layoutLobby(Ui& ui, const Intermission& state);
void layoutResults(Ui& ui, const Intermission& state);

/// A person who is here, and so can hold up a start.
[[nodiscard]] bool isPresent(const Player& player);

/// Only then are its rounds known beforehand: a large party skips the modes that cannot seat it.
[[nodiscard]] bool cupHasEveryMode(const MatchState& match);

/// Says that we are ready, or takes that back. `label` is what it reads until then.
[[nodiscard]] Button readyButton(LiveMatch& match, std::string label);

/// What the next match is waiting for.
[[nodiscard]] std::string waitingText(const World& world);

}  // namespace snakeway
