#pragma once

#include <functional>

#include "screens/match/live_match.hpp"
#include "screens/ui/widgets.hpp"

namespace snakeway {

/// What a match's own screen does for the menus over it.
struct MatchActions {
    std::function<void()> openMenu;
    std::function<void()> chat;
    /// Asks first if that would end the game for others.
    std::function<void()> leave;
};

/// The menu over a match. A solo game stands still for as long as it is open.
void openMatchMenu(Context& context, LiveMatch& match, const MatchActions& actions);

/// Moves between playing and watching.
[[nodiscard]] Button seatButton(LiveMatch& match);

}  // namespace snakeway
