#pragma once

#include <optional>
#include <vector>

#include "common/world/bodies.hpp"

// What contacts with other players do to a car's movement. It needs nothing but the world, so the
// referee and prediction share it: a bump that is not predicted could shove a player into traffic
// that the screen showed as missed.

namespace snakeway {

/// A player's box is this much smaller on each side than it looks, where a touch would hurt.
inline constexpr Fixed kForgiveness = 6 * kUnit;
inline constexpr Tick kCutCooldown = std::chrono::seconds{2};
inline constexpr Tick kBiteShield = std::chrono::seconds{2};

enum class ShoveKind : std::uint8_t {
    /// By another car.
    Bump,
    /// By the front of a snake's body.
    Push,
    /// By a snake's head.
    Bite,
};

struct Shove {
    ShoveKind kind = ShoveKind::Bump;
    PlayerId car = kNobody;
    PlayerId by = kNobody;
    /// Added to its position.
    Vec offset;
    /// Added to its velocity.
    Vec kick;
};

struct Cut {
    PlayerId snake = kNobody;
    /// Nobody for traffic.
    PlayerId car = kNobody;
    /// The cells that the snake keeps.
    int length = 0;
    Cell cell;
};

struct CarContacts {
    /// Sorted by car.
    std::vector<Shove> shoves;
    std::vector<Cut> cuts;
};

/// What solid cars met on the tick that led to `world`. It moves nothing, so their order cannot matter.
[[nodiscard]] CarContacts findCarContacts(const World& world);

/// Moves each car by the sum of its shoves, shields those bitten and slows those that cut.
void applyCarContacts(World& world, const CarContacts& contacts);

/// For prediction, after `advance`: leaves every car as the referee would, but for its cargo and wrecks.
void predictCarContacts(World& world);

/// Where `sweep` would cut a snake, looking from its cell `first` back. It keeps Handling::bareLength cells.
[[nodiscard]] std::optional<Cut> cutBy(const World& world, const Trail& trail, const Sweep& sweep, int first);

/// A box around a whole snake, for dismissing distant things quickly.
[[nodiscard]] Box boundsOf(const World& world, const Trail& trail);

}  // namespace snakeway
