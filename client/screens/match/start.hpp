#pragma once

#include <optional>

#include "client/screens/live_match.hpp"

// The ways into a match, from a menu or from the command line.

namespace snakeway {

void joinMatch(Context& context, MatchRequest request);
/// Starts a server and joins it.
void hostMatch(Context& context, std::optional<Mode> soloMode = std::nullopt);
void watchReplay(Context& context, Replay replay);

}  // namespace snakeway
