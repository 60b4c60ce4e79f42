#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "modes/arena_map.hpp"

namespace snakeway {

/// What a host can change about the rules.
struct GameSettings {
    /// 0 is no clock.
    int seconds = 120;
    /// 0 is unlimited.
    int lives = 0;
    /// Obstacles for snake; none is an open board.
    std::optional<ArenaMap> arena;
    bool snakeWrap = false;
    bool snakeSpeedUp = false;
    bool snakeLong = false;
    bool huntRecenter = false;
    bool huntFlee = false;
};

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

}  // namespace snakeway
