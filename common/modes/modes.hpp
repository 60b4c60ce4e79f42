#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "common/rules/game_settings.hpp"
#include "common/world/world.hpp"

namespace snakeway {

/// What the rest of the program may know about a mode. Its words are in protocol/text/mode_text.cpp.
struct ModeInfo {
    Mode mode;
    /// As typed in settings: "highway".
    std::string_view name;
    int maxPlayers;
    /// Places come from Player::distance, so a ladder shows the gaps.
    bool race;
    /// Players can die in it, so lives can end a match.
    bool lethal;
    /// It is played in GameSettings::arena.
    bool takesArena = false;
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

/// A mode's own on-off setting, such as "snake.wrap". The server's table of settings takes these in.
struct ModeSwitch {
    Mode mode;
    std::string_view key;
    bool GameSettings::* value;
};

[[nodiscard]] std::span<const ModeSwitch> modeSwitches();

class Rules;
[[nodiscard]] std::unique_ptr<Rules> makeRules(Mode mode, const GameSettings& settings);

/// Whether it has a seat for everyone who wants one.
[[nodiscard]] inline bool crowdFits(const MatchState& match, Mode mode) {
    return match.crowd <= infoOf(mode).maxPlayers;
}

}  // namespace snakeway
