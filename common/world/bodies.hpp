#pragma once

#include <algorithm>
#include <array>

#include "common/world/geometry.hpp"
#include "common/world/world.hpp"

// The room that entities take up.

namespace snakeway {

inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

[[nodiscard]] constexpr Cell boardOf(const Arena& arena) {
    return {arena.size.x / kCellSize, arena.size.y / kCellSize};
}

[[nodiscard]] constexpr bool onBoard(Cell board, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < board.x && cell.y < board.y;
}

/// The next cell, which is across the board where it wraps and off the board where it does not.
[[nodiscard]] constexpr Cell stepFrom(Cell cell, Direction direction, Cell board, bool wrap) {
    const Cell next = neighbour(cell, direction);
    if (!wrap || onBoard(board, next) || board.x == 0 || board.y == 0) {
        return next;
    }
    return {(next.x % board.x + board.x) % board.x, (next.y % board.y + board.y) % board.y};
}

/// Calls `visit(cell, index)` for each cell of a snake, from the head at index 0.
void forEachCell(const Arena& arena, const Trail& trail, auto&& visit) {
    const Cell board = boardOf(arena);
    const int count = std::min(trail.length, trail.steps.size() + 1);
    Cell cell = trail.head;
    for (int index = 0; index < count; ++index) {
        if (index > 0) {
            cell = stepFrom(cell, opposite(trail.steps[index - 1]), board, arena.wrap);
        }
        visit(cell, index);
    }
}

[[nodiscard]] constexpr bool isTraffic(const Scheduled& entity) {
    return entity.effect == Effect::Wreck;
}

[[nodiscard]] constexpr bool isBarrier(const Scheduled& entity) {
    return entity.effect == Effect::Toll && entity.payout == 0;
}

[[nodiscard]] constexpr bool isMonster(const Mover& mover) {
    return mover.id >= kFirstMonsterId;
}

[[nodiscard]] inline Box boxOf(const Mover& mover) {
    return {mover.position, mover.size};
}

[[nodiscard]] inline Box boxOf(const Scheduled& entity, Tick clock) {
    return {entity.course.positionAt(clock), entity.size};
}

[[nodiscard]] inline Sweep sweepOf(const Mover& mover) {
    return {boxOf(mover), mover.velocity};
}

/// A snake's head where players see it, sliding into its cell.
[[nodiscard]] Sweep sweepOf(const World& world, const Trail& trail);

/// The part of a player that meets things: a mover, or a snake's head.
struct Body {
    PlayerId player = kNobody;
    Sweep sweep;
};

/// Of every player who is on the field and not a ghost, snakes first.
[[nodiscard]] std::vector<Body> solidBodies(const World& world);

/// Whether a snake took a step on the tick that led to `world`.
[[nodiscard]] bool justStepped(const World& world, const Trail& trail);

}  // namespace snakeway
