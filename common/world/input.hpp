#pragma once

#include <cstdint>
#include <optional>

#include "common/world/units.hpp"

namespace snakeway {

/// A held key or a stick at its end, on one axis.
inline constexpr int kFullSteer = 8;

/// What a player is holding down.
struct Steering {
    std::int8_t x = 0;
    std::int8_t y = 0;
    bool boost = false;

    bool operator==(const Steering&) const = default;
};

/// All that a seat can say on one tick, be it a person or a bot.
struct Input {
    Steering steering;
    std::optional<Direction> turn;

    bool operator==(const Input&) const = default;
};

}  // namespace snakeway
