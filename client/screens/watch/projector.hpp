#pragma once

#include <string_view>

#include "client/screens/live_match.hpp"

// What a room full of people sees over a match that nobody is steering.

namespace snakeway {

/// The address to join, cut from the bottom of `column`; or, to one who waits for a seat, that.
void drawInvitation(Painter& painter, Rect& column, const LiveMatch& match);

/// Around a best moment between matches: its caption, who won, the standings, and what comes next.
void drawHighlightFrame(Painter& painter, Rect column, const LiveMatch& match, std::string_view caption);

}  // namespace snakeway
