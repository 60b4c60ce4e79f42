#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/screens/screen.hpp"
#include "common/modes/modes.hpp"
#include "protocol/link/notices.hpp"

// How a mode is presented, wherever it is.

namespace snakeway {

/// Without a mode, the cup's.
void drawModeIcon(Painter& painter, std::optional<Mode> mode, const Rect& box);

/// Its icon over its name.
void drawModeFace(Painter& painter, const Rect& area, const ModeInfo& info, Color ink);

/// The mode's name, its aim and its tips, as many as fit.
void drawHowToPlay(Painter& painter, Rect area, Mode mode);

/// The keys or buttons that a player at this machine steers with.
void drawSteeringHints(Painter& painter, const Rect& area, const Context& context, int player, bool boost);

/// Whether the boost key does anything in this match.
[[nodiscard]] inline bool hasBoost(const World& world) {
    return world.handling.boostFloor > 0 || world.handling.boostDrain > 0;
}

struct ModeButtons {
    std::function<void(Mode)> choose;
    std::optional<Mode> chosen;
    /// A word or a number to pin on a mode's button, or nothing.
    std::function<std::string(Mode)> tag;
};

/// One for each mode, side by side. Each one's id is the mode's name.
void modeButtons(Ui& ui, const Rect& area, const ModeButtons& buttons);

/// The best scores, and below them the reader's own.
void drawScoreTable(Painter& painter, Rect area, const ScoreTable& table);

}  // namespace snakeway
