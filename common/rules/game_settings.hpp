#pragma once

#include <optional>

#include "common/arenas/arena_map.hpp"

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

}  // namespace snakeway
