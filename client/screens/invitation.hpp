#pragma once

#include "client/screens/live_match.hpp"

namespace snakeway {

// How to join from a browser, wherever that is shown.

/// On white, with its quiet zone, as large as fits in `box` with a whole number of pixels to the module.
void drawQrCode(Painter& painter, const QrCode& code, const Rect& box);

/// The code, and the address to type: beside it if `area` is wide, else below it.
void drawInvitation(Painter& painter, Rect area, const Invitation& invitation);

/// The same on a page of its own, large enough to hold up to others.
void openInvitation(Context& context, const LiveMatch& match);

}  // namespace snakeway
