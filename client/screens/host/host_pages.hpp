#pragma once

#include "client/screens/live_match.hpp"

namespace snakeway {

/// All that the host can do during a match: its flow, its settings, its people and the console.
void openHostControls(Context& context, LiveMatch& match);

/// The server's own console, for every command that has no button.
void openConsole(Context& context, Hosting& hosting);

}  // namespace snakeway
