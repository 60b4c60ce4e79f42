#pragma once

#include "client/screens/lobby/between_matches.hpp"

namespace snakeway {

/// The menu over a match. A solo game stands still for as long as it is open.
void openMatchMenu(Context& context, LiveMatch& match, const MatchActions& actions);

}  // namespace snakeway
