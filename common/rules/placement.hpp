#pragma once

#include <optional>

#include "common/rules/play.hpp"

namespace snakeway {

/// Finds clear ground and puts players on it. It surveys the world once, so make one for each batch.
class Placement {
public:
    explicit Placement(const Play& play);

    /// Puts a player who is off the field as near to `wish` as is clear. With nothing clear, the
    /// player is a ghost whatever was asked.
    void place(PlayerId player, Vec wish, bool ghost);

    /// Whether a player on the field touches no wall, traffic or other player.
    [[nodiscard]] bool isClear(PlayerId player) const;

private:
    /// The room that a spot must have.
    struct Clearance {
        /// Free cells ahead of a snake.
        int runway = 0;
        Fixed margin = 0;
        /// How long traffic must stay away.
        Tick warning{};
        /// How many cells from the wish such a spot is looked for.
        int reach = 0;
    };

    [[nodiscard]] bool clearOfVehicles(const Box& box, PlayerId self, Tick warning) const;
    [[nodiscard]] bool clearOfCells(const Box& box) const;
    [[nodiscard]] int freeRun(Cell from, Direction direction, int limit, Tick warning) const;
    [[nodiscard]] std::optional<Direction> headingFrom(Cell head, const Clearance& clearance) const;
    [[nodiscard]] bool fits(Species species, Vec spot, const Clearance& clearance) const;
    [[nodiscard]] std::optional<Vec> nearestFit(Species species, Vec wish, const Clearance& clearance) const;

    const Play& m_play;
    bool m_onGrid;
};

/// A life number that differs from those of earlier ticks, and so of earlier matches.
[[nodiscard]] std::int32_t lifeFromTick(const World& world);

[[nodiscard]] constexpr Fixed startingRow(const Arena& arena) {
    return arena.size.y * 3 / 4;
}

/// Where the `index`th of `count` players would like to start.
[[nodiscard]] Vec startingPoint(const Play& play, int index, int count);

/// Anywhere in the arena at least `margin` from its edges.
[[nodiscard]] Vec randomPoint(const Play& play, Vec margin);

}  // namespace snakeway
