#pragma once

#include "client/screens/lobby/between_matches.hpp"

namespace snakeway {

/// A phone as a controller for a shared screen: who its player is and how they stand, with the vote and
/// Ready between matches. It goes on a background of `controllerColor`.
void layoutController(Ui& ui, const BetweenMatches& state, bool betweenMatches);

[[nodiscard]] Color controllerColor(const LiveMatch& match);

}  // namespace snakeway
