#pragma once

#include <gtest/gtest.h>

#include "common/world/bodies.hpp"
#include "tests/bench/balance/headless_match.hpp"

namespace snakeway {

inline constexpr Steering kHoldLeft{.x = -kFullSteer};
inline constexpr Steering kHoldRight{.x = kFullSteer};

/// A match on which a test sets up one situation by hand. Players start off the field, and traffic,
/// gates and food that the referee adds are swept away after each tick unless `wild` is set.
struct Stage : HeadlessMatch {
    Stage(Mode mode, int players, const GameSettings& settings = {});

    /// From neighbouring cells, head first.
    Trail& snake(PlayerId id, const std::vector<Cell>& cells);
    Trail& snake(PlayerId id, Cell head, Direction heading, int length);
    /// A car or a hero, as the mode has them.
    Mover& mover(PlayerId id, Vec position);
    Item& food(Cell cell);
    Scheduled& vehicle(Vec position, Vec size, Fixed speed);

    void tick(int count = 1);
    /// Up to and with the snakes' next common step.
    void beat(int count = 1);
    void turn(PlayerId id, Direction direction);
    void hold(PlayerId id, Steering steering);

    [[nodiscard]] Trail& trailOf(PlayerId id);
    [[nodiscard]] Mover& moverOf(PlayerId id);
    [[nodiscard]] bool alive(PlayerId id) const;
    [[nodiscard]] std::vector<Event> seen(EventKind kind) const;
    /// The cause and the blame of a player's one death so far.
    [[nodiscard]] std::pair<DeathCause, PlayerId> deathOf(PlayerId id) const;

    bool wild = false;
    std::vector<Event> history;

private:
    Mover m_sample;
    EntityId m_nextProp;
};

inline void PrintTo(Cell cell, std::ostream* out) {
    *out << '(' << cell.x << ", " << cell.y << ')';
}
inline void PrintTo(Vec vec, std::ostream* out) {
    *out << '(' << vec.x << ", " << vec.y << ')';
}

}  // namespace snakeway
