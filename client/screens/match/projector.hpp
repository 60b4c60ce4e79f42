#pragma once

#include <string_view>

#include "screens/match/live_match.hpp"

// What a room full of people sees over a match that nobody is steering.

namespace snakeway {

/// The address to join, cut from the bottom of `area`.
void drawInvitation(Painter& painter, Rect& area, const LiveMatch& match);

/// Around a best moment between matches: its caption, who won, the standings, and what comes next.
void drawHighlightFrame(Painter& painter, const LiveMatch& match, std::string_view caption);

}  // namespace snakeway
