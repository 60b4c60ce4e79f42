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

/// The mode's name, its aim and its tips: as many as fit, or on a phone in a list that scrolls.
void drawHowToPlay(Ui& ui, Rect area, Mode mode);

/// The keys, buttons or thumbs that a player at this machine steers with.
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
    /// If set, a mode for which it is false is shown but cannot be chosen.
    std::function<bool(Mode)> offered;
};

/// One for each mode, side by side. Each one's id is the mode's name.
void modeButtons(Ui& ui, const Rect& area, const ModeButtons& buttons);

/// A board's rules in the reader's words: "Party  ·  2:00  ·  3 lives".
[[nodiscard]] std::string describeRules(std::string_view rules);

/// The best scores, and below them the reader's own. With `choose`, each row is a control.
void drawScoreTable(Ui& ui, Rect area, const ScoreTable& table,
                    const std::function<void(const HighScore&)>& choose = {});

}  // namespace snakeway
