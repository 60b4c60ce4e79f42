#pragma once

#include <cstdint>

#include "common/world/world.hpp"

namespace snakeway {

enum class EventKind : std::uint8_t {
    /// `player` died of `cause`, with `other` to blame if anyone is.
    Death,
    /// `player` took `amount` food or cargo.
    Pickup,
    /// `player` caught a monster.
    Catch,
    /// `player`'s car, or traffic if nobody, cut `amount` cells off `other`.
    Cut,
    /// `player`'s snake bit `other`, who spilled `amount`.
    Bite,
    /// `player` banked `amount` points.
    Bank,
    /// `player` missed a gate's openings and spilled `amount`.
    Spill,
    /// `player` nearMissed traffic, for the `amount`th time in a row.
    NearMiss,
    /// `player` passed `other` for place `amount`.
    Overtake,
    /// `player` and `other` bumped.
    Bump,
    /// Traffic hit traffic.
    Explosion,
    /// Heat `amount` began.
    Heat,
};

enum class DeathCause : std::uint8_t { None, Wall, OwnBody, Body, HeadOn, Traffic };

/// Something that happened once, which the state alone would not show.
struct Event {
    /// The World::tick of the first world that shows its result.
    Tick tick{};
    EventKind kind = EventKind::Death;
    PlayerId player = kNobody;
    PlayerId other = kNobody;
    DeathCause cause = DeathCause::None;
    std::int32_t amount = 0;
    Vec position;

    bool operator==(const Event&) const = default;
};

/// A lower-case word for scripts, such as "near_miss".
[[nodiscard]] const char* nameOf(EventKind kind);

}  // namespace snakeway
