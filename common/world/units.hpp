#pragma once

#include <chrono>
#include <cstdint>

namespace snakeway {

/// A count of sixtieths of a second: both a moment and a span.
using Tick = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;

/// A length in the one space that all modes share. y points down.
using Fixed = std::int32_t;

/// Sixty to the unit, so a speed in units a second is the same number in Fixed a tick.
inline constexpr Fixed kUnit = 60;
inline constexpr Fixed kCellSize = 32 * kUnit;
/// For distances that people read: a racing car is then 4.5 m long.
inline constexpr int kCentimetresPerUnit = 3;

struct Vec {
    Fixed x = 0;
    Fixed y = 0;

    bool operator==(const Vec&) const = default;
    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec operator/(Fixed divisor) const { return {x / divisor, y / divisor}; }
};

struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    auto operator<=>(const Cell&) const = default;
};

enum class Direction : std::uint8_t { Up, Right, Down, Left };

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

[[nodiscard]] constexpr Cell neighbour(Cell cell, Direction direction) {
    switch (direction) {
    case Direction::Up: return {cell.x, cell.y - 1};
    case Direction::Right: return {cell.x + 1, cell.y};
    case Direction::Down: return {cell.x, cell.y + 1};
    case Direction::Left: return {cell.x - 1, cell.y};
    }
    return cell;
}

[[nodiscard]] constexpr Vec centreOf(Cell cell) {
    return {cell.x * kCellSize + kCellSize / 2, cell.y * kCellSize + kCellSize / 2};
}

/// A quantity that changes steadily. `rate` is its change on the last tick, which lets the codec
/// send nothing for as long as the rate holds.
struct Gauge {
    std::int32_t value = 0;
    std::int32_t rate = 0;

    bool operator==(const Gauge&) const = default;
};

}  // namespace snakeway
