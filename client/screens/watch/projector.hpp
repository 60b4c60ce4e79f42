#pragma once

#include <string_view>

#include "client/screens/live_match.hpp"

// The overlay for a spectator's screen, such as a projector at a party.

namespace snakeway {

/// The code and the address to join, cut from the bottom of `column`; or, to one who waits for a seat, that.
void drawJoinBox(Painter& painter, Rect& column, const LiveMatch& match);

/// Around a best moment between matches: its caption, who won, the standings, and what comes next.
void drawHighlightFrame(Painter& painter, Rect column, const LiveMatch& match, std::string_view caption);

}  // namespace snakeway
