#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/world/input.hpp"
#include "common/world/steps.hpp"
#include "common/world/units.hpp"

// The four kinds of entity. Their times are on World::clock, and positions are centres.

namespace snakeway {

/// Unique within one list of a world. A player's trail or mover has the player's id.
using EntityId = std::int32_t;
using PlayerId = EntityId;

inline constexpr PlayerId kNobody = 0;
inline constexpr int kMaxPlayers = 256;
/// Seats have ids below this.
inline constexpr PlayerId kFirstAbsenteeId = 512;

/// Movers that no player steers have ids from here up; players stay below it.
inline constexpr EntityId kFirstMonsterId = 1024;

/// What an entity is drawn as. No rule, movement or bot reads it.
enum class Look : std::uint8_t {
    Snake,
    Car,
    Hero,
    Monster,
    Sedan,
    Truck,
    SlowTruck,
    Speeder,
    GateBarrier,
    GateOpening,
    Food,
    Cargo,
};

inline constexpr int kMaxQueuedTurns = 3;

/// A snake.
struct Trail {
    EntityId id = 0;
    /// Changes whenever it is placed rather than moved, so that nothing blends across the jump.
    std::int32_t life = 0;
    /// Steps taken in this life.
    std::int32_t odometer = 0;
    /// `length - 1` steps, and one more when the tail left a cell on the last step.
    Steps steps;
    Cell head;
    std::int32_t length = 0;
    /// Steps on which the tail will stay put.
    std::int32_t growth = 0;
    Direction heading = Direction::Right;
    /// Queued turns, oldest first. Entries beyond `turnCount` are Up.
    std::array<Direction, kMaxQueuedTurns> turns{};
    std::int32_t turnCount = 0;
    bool boostHeld = false;
    /// Decided at each common step. A boosting snake takes an extra one halfway to the next.
    bool boosting = false;
    /// Newly spawned: it passes through everything, and takes nothing.
    bool ghost = false;
    Tick bornAt{};

    bool operator==(const Trail&) const = default;
};

inline constexpr std::int32_t kFullBoost = 6000;

/// What decides a mover's velocity.
enum class Movement : std::uint8_t {
    /// Steering, with each axis on its own, so that accelerating never blunts a swerve.
    Axes,
    /// Steering, with the same top speed in every direction.
    Stick,
    /// Its waypoint.
    Waypoint,
};

/// A player's car, a hero or a monster.
struct Mover {
    EntityId id = 0;
    /// Changes whenever it is placed rather than moved, so that nothing blends across the jump.
    std::int32_t life = 0;
    Look look = Look::Car;
    Movement movement = Movement::Axes;
    /// Other movers that bump, and snakes, push it about.
    bool bumps = true;
    Vec size;
    Steering steering;
    /// The change of velocity on the last tick.
    Vec acceleration;
    Vec velocity;
    Vec position;
    /// From 0 to kFullBoost.
    Gauge boost;
    bool boosting = false;
    std::int32_t cargo = 0;
    bool ghost = false;
    Tick bornAt{};
    /// Until then it is slowed, and cannot cut.
    Tick slowUntil{};
    /// Until then it cannot be bitten.
    Tick shieldedUntil{};
    /// Under Movement::Waypoint it runs to here, setting off at `departsAt`.
    Vec waypoint;
    Tick departsAt{};

    bool operator==(const Mover&) const = default;
};

/// No position lies further out than this, far beyond any arena, so sums of positions never overflow.
inline constexpr Fixed kFarthest = 1 << 24;

/// Straight travel that is known ahead: at `origin` on tick `at`, and on the same line before and after.
struct Course {
    Vec origin;
    Vec velocity;
    Tick at{};

    [[nodiscard]] Vec positionAt(Tick clock) const {
        const auto along = [span = (clock - at).count()](Fixed start, Fixed speed) {
            return static_cast<Fixed>(std::clamp<std::int64_t>(start + speed * span, -kFarthest, kFarthest));
        };
        return {along(origin.x, velocity.x), along(origin.y, velocity.y)};
    }

    bool operator==(const Course&) const = default;
};

/// What a scheduled entity does to a player who meets it.
enum class Effect : std::uint8_t {
    Wreck,
    /// Banks the player's cargo at its `payout`, or spills it if that is 0.
    Toll,
};

/// Traffic, or a piece of a toll gate. It is announced while still outside the arena.
struct Scheduled {
    EntityId id = 0;
    Look look = Look::Sedan;
    Vec size;
    Course course;
    /// When it is gone, by leaving the road or by a crash with other traffic.
    Tick endsAt{};
    /// What a gate's opening multiplies cargo by.
    std::int32_t payout = 0;
    Effect effect = Effect::Wreck;

    bool operator==(const Scheduled&) const = default;
};

/// Food or cargo.
struct Item {
    EntityId id = 0;
    Look look = Look::Food;
    Course course;
    Tick takeableAt{};

    bool operator==(const Item&) const = default;
};

/// A block of cells that kills snakes.
struct Wall {
    EntityId id = 0;
    Cell corner;
    Cell extent;

    bool operator==(const Wall&) const = default;
};

}  // namespace snakeway
