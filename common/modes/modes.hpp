#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "common/rules/game_settings.hpp"
#include "common/world/world.hpp"

namespace snakeway {

/// One line of a how-to-play card, with the thing that it is about.
struct Tip {
    Look look;
    std::string_view text;
};

/// What the rest of the program may know about a mode.
struct ModeInfo {
    Mode mode;
    /// As typed in settings: "highway".
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    std::span<const Tip> tips;
    int maxPlayers;
    /// Places come from Player::distance, so a ladder shows the gaps.
    bool race;
    /// The classic game for one: how many seats bots fill up to, and whether it is one life and no clock.
    int soloSeats;
    bool soloSurvival;
    /// The picture that stands for it.
    Look emblem;
};

/// In the order of Mode, which is also a cup's order.
[[nodiscard]] std::span<const ModeInfo> allModes();
[[nodiscard]] const ModeInfo& infoOf(Mode mode);
[[nodiscard]] std::optional<Mode> modeNamed(std::string_view name);

inline constexpr Mode kDefaultMode = Mode::Highway;

/// A mode's own on-off setting, such as "snake.wrap". The server's table of settings takes these in,
/// so a new mode's switches need no change outside common/.
struct ModeSwitch {
    Mode mode;
    std::string_view key;
    std::string_view label;
    std::string_view help;
    bool GameSettings::* value;
};

[[nodiscard]] std::span<const ModeSwitch> modeSwitches();

class Rules;
[[nodiscard]] std::unique_ptr<Rules> makeRules(Mode mode, const GameSettings& settings);

}  // namespace snakeway
