#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "world/world.hpp"

namespace snakeway {

inline constexpr int kModeCount = 4;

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

}  // namespace snakeway
