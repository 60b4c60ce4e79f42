#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "common/world/units.hpp"

namespace snakeway {

[[nodiscard]] constexpr Vec inUnits(Fixed x, Fixed y) {
    return {x * kUnit, y * kUnit};
}

[[nodiscard]] constexpr Vec inCells(Cell cells) {
    return {cells.x * kCellSize, cells.y * kCellSize};
}

[[nodiscard]] constexpr int signOf(std::int64_t value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

[[nodiscard]] constexpr Vec vectorOf(Direction direction) {
    const Cell step = neighbour({}, direction);
    return {step.x, step.y};
}

/// The cell under a point, also left of and above the arena.
[[nodiscard]] constexpr Cell cellAt(Vec point) {
    const auto floored = [](Fixed value) { return (value < 0 ? value - kCellSize + 1 : value) / kCellSize; };
    return {floored(point.x), floored(point.y)};
}

/// Rounded down; 0 for anything below 1.
[[nodiscard]] std::int64_t squareRoot(std::int64_t value);

struct Box {
    Vec centre;
    Vec size;

    /// Larger by `margin` on every side, or smaller if it is negative.
    [[nodiscard]] constexpr Box grown(Fixed margin) const { return {centre, size + Vec{margin, margin} * 2}; }

    /// All that it covers on its way to `offset` further on.
    [[nodiscard]] Box stretched(Vec offset) const {
        return {centre + offset / 2, size + Vec{std::abs(offset.x), std::abs(offset.y)}};
    }
};

[[nodiscard]] constexpr Box boxOf(Cell cell) {
    return {centreOf(cell), inCells({1, 1})};
}

/// The room between two boxes on each axis; negative where they overlap on it.
[[nodiscard]] inline Vec gapBetween(const Box& a, const Box& b) {
    return Vec{std::abs(a.centre.x - b.centre.x), std::abs(a.centre.y - b.centre.y)} - (a.size + b.size) / 2;
}

/// Boxes that only touch do not overlap.
[[nodiscard]] inline bool overlap(const Box& a, const Box& b) {
    const Vec gap = gapBetween(a, b);
    return gap.x < 0 && gap.y < 0;
}

/// The centre nearest to the box's own at which it lies within an arena of `size`.
[[nodiscard]] constexpr Vec keptInside(const Box& box, Vec size) {
    const Vec half = box.size / 2;
    return {std::max(half.x, std::min(box.centre.x, size.x - half.x)),
            std::max(half.y, std::min(box.centre.y, size.y - half.y))};
}

/// A box where it ended a tick, and how far it came during it.
struct Sweep {
    Box box;
    Vec motion;

    [[nodiscard]] constexpr Vec start() const { return box.centre - motion; }
    [[nodiscard]] Box bounds() const { return box.stretched(Vec{} - motion); }
};

/// Whether the two overlapped at any moment of the tick, however fast they went.
[[nodiscard]] bool meet(const Sweep& a, const Sweep& b);

}  // namespace snakeway
