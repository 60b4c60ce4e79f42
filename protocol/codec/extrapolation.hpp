#pragma once

#include <algorithm>
#include <cstdint>

#include "common/world/fields.hpp"

// What the codec expects a field to be; only surprises are sent. These guesses are part of the
// format and deliberately do not call the game's step, so that a balance change breaks no replay.
// A guess may read any field of `now` that comes earlier in the field list.

namespace snakeway {

/// How much time lies between a baseline and the world being coded.
struct Elapsed {
    std::int64_t ticks = 0;
    std::int64_t clock = 0;
    std::int64_t beats = 0;

    /// Bounds the arithmetic, whatever a stream claims.
    static constexpr std::int64_t kLongest = 1024;

    [[nodiscard]] static Elapsed between(const World& base, const World& now) {
        const auto bounded = [](Tick span) { return std::clamp<std::int64_t>(span.count(), 0, kLongest); };
        return {.ticks = bounded(now.tick - base.tick),
                .clock = bounded(now.clock - base.clock),
                .beats = bounded(now.handling.lastBeat - base.handling.lastBeat) / now.handling.beat.count()};
    }
};

/// Unless an overload below says otherwise, nothing changes.
template <typename AnyField, typename Kind>
[[nodiscard]] std::int64_t guess(AnyField field, const Kind& base, const Kind& /*now*/,
                                 const Elapsed& /*elapsed*/) {
    return toNumber(field.of(base));
}

[[nodiscard]] inline std::int64_t guess(Field<&World::clock> /*field*/, const World& base,
                                        const World& /*now*/, const Elapsed& elapsed) {
    const bool running = base.match.phase == Phase::Playing && !base.match.paused;
    return base.clock.count() + (running ? elapsed.ticks : 0);
}

template <typename Kind, Gauge Kind::* Member>
[[nodiscard]] std::int64_t guess(Field<Member, &Gauge::value> field, const Kind& base, const Kind& now,
                                 const Elapsed& elapsed) {
    return std::clamp<std::int64_t>(field.of(base) + (now.*Member).rate * elapsed.clock, 0, field.full);
}

template <auto Axis>
[[nodiscard]] std::int64_t guess(Field<&Mover::velocity, Axis> /*field*/, const Mover& base, const Mover& now,
                                 const Elapsed& elapsed) {
    return base.velocity.*Axis + now.acceleration.*Axis * elapsed.clock;
}

template <auto Axis>
[[nodiscard]] std::int64_t guess(Field<&Mover::position, Axis> /*field*/, const Mover& base, const Mover& now,
                                 const Elapsed& elapsed) {
    const std::int64_t time = elapsed.clock;
    return base.position.*Axis + now.velocity.*Axis * time - now.acceleration.*Axis * time * (time - 1) / 2;
}

[[nodiscard]] inline std::int64_t guess(Field<&Trail::odometer> /*field*/, const Trail& base,
                                        const Trail& now, const Elapsed& elapsed) {
    return base.life == now.life ? base.odometer + elapsed.beats : 0;
}

/// How many of a snake's steps are new since the baseline; 0 where the two cannot be related.
[[nodiscard]] inline int newSteps(const Trail& base, const Trail& now) {
    constexpr int kMostRelated = 64;
    const int taken = now.odometer - base.odometer;
    return base.life == now.life && taken > 0 && taken <= kMostRelated ? taken : 0;
}

/// Straight on, at the same length.
[[nodiscard]] inline Steps guessSteps(const Trail& base, const Trail& now) {
    Steps steps = base.steps;
    for (int step = newSteps(base, now); step > 0; --step) {
        steps.pushNewest(base.heading);
    }
    steps.truncate(base.steps.size());
    return steps;
}

template <auto Axis>
[[nodiscard]] std::int64_t guess(Field<&Trail::head, Axis> /*field*/, const Trail& base, const Trail& now,
                                 const Elapsed& /*elapsed*/) {
    Cell head = base.head;
    for (int step = std::min(newSteps(base, now), now.steps.size()) - 1; step >= 0; --step) {
        head = neighbour(head, now.steps[step]);
    }
    return head.*Axis;
}

[[nodiscard]] inline std::int64_t guess(Field<&Trail::heading> /*field*/, const Trail& base, const Trail& now,
                                        const Elapsed& /*elapsed*/) {
    return toNumber(now.steps.size() > 0 ? now.steps[0] : base.heading);
}

/// A new entity tends to resemble the one in the row above it.
template <typename AnyField, typename Kind>
[[nodiscard]] std::int64_t guessNew(AnyField field, const Kind& above, const Kind& /*now*/,
                                    const World& /*world*/) {
    return toNumber(field.of(above));
}

/// Most events happen where their player was.
template <auto Axis>
[[nodiscard]] std::int64_t guessNew(Field<&Event::position, Axis> field, const Event& above, const Event& now,
                                    const World& world) {
    if (const Mover* mover = findById(world.movers, now.player)) {
        const std::int64_t age =
            std::clamp<std::int64_t>((world.tick - now.tick).count(), 0, Elapsed::kLongest);
        return mover->position.*Axis - mover->velocity.*Axis * age;
    }
    const Trail* trail = findById(world.trails, now.player);
    return trail != nullptr ? centreOf(trail->head).*Axis : field.of(above);
}

}  // namespace snakeway
