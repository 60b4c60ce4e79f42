#include "common/world/motion.hpp"

#include "common/world/bodies.hpp"

namespace snakeway {
namespace {

/// A boosting snake burns one cell for this many extra steps.
constexpr int kBoostStepsPerCell = 2;

void queueTurn(Trail& trail, Direction turn) {
    const auto count = static_cast<std::size_t>(trail.turnCount);
    const Direction last = count == 0 ? trail.heading : trail.turns[count - 1];
    if (count < trail.turns.size() && turn <= Direction::Left && turn != last && turn != opposite(last)) {
        trail.turns[count] = turn;
        ++trail.turnCount;
    }
}

Direction takeTurn(Trail& trail) {
    if (trail.turnCount == 0) {
        return trail.heading;
    }
    const Direction turn = trail.turns.front();
    std::shift_left(trail.turns.begin(), trail.turns.end(), 1);
    trail.turns.back() = Direction::Up;
    --trail.turnCount;
    return turn;
}

/// Nothing may harm a ghost, so at an edge it goes straight on if it can, or else turns to the roomier side.
Direction alongEdge(const Trail& trail, Cell board) {
    if (onBoard(board, neighbour(trail.head, trail.heading))) {
        return trail.heading;
    }
    if (vectorOf(trail.heading).x == 0) {
        return trail.head.x < board.x / 2 ? Direction::Right : Direction::Left;
    }
    return trail.head.y < board.y / 2 ? Direction::Down : Direction::Up;
}

void stepTrail(Trail& trail, const Arena& arena) {
    const Cell board = boardOf(arena);
    Direction heading = takeTurn(trail);
    if (trail.ghost && !onBoard(board, stepFrom(trail.head, heading, board, arena.wrap))) {
        heading = alongEdge(trail, board);
        trail.turns = {};
        trail.turnCount = 0;
    }
    trail.heading = heading;
    trail.head = stepFrom(trail.head, heading, board, arena.wrap);
    trail.steps.pushNewest(heading);
    trail.steps.truncate(trail.length);
    ++trail.odometer;
    if (trail.growth > 0) {
        --trail.growth;
        ++trail.length;
    }
}

bool mayBoost(const Trail& trail, const Handling& handling) {
    return handling.boostFloor > 0 && trail.length > handling.boostFloor;
}

void burnTail(Trail& trail, const Handling& handling) {
    if (mayBoost(trail, handling) && trail.odometer / 2 % kBoostStepsPerCell == 0) {
        --trail.length;
        trail.steps.truncate(trail.length);
    }
}

Tick toHalfBeat(const Handling& handling) {
    return handling.beat / 2;
}

void moveTrails(World& world) {
    Handling& handling = world.handling;
    if (world.clock >= handling.lastBeat + handling.beat) {
        handling.lastBeat = world.clock;
        for (Trail& trail : world.trails) {
            stepTrail(trail, world.arena);
            trail.boosting = trail.boostHeld && mayBoost(trail, handling);
        }
    } else if (world.clock == handling.lastBeat + toHalfBeat(handling)) {
        for (Trail& trail : world.trails) {
            if (trail.boosting) {
                stepTrail(trail, world.arena);
                burnTail(trail, handling);
            }
        }
    }
}

std::int8_t clampSteer(std::int8_t value) {
    return std::clamp<std::int8_t>(value, -kFullSteer, kFullSteer);
}

}  // namespace

void applyInput(World& world, PlayerId player, const Input& input) {
    if (Trail* trail = findById(world.trails, player)) {
        trail->boostHeld = input.steering.boost;
        if (input.turn && !world.match.paused) {
            queueTurn(*trail, *input.turn);
        }
    } else if (Mover* mover = findById(world.movers, player)) {
        mover->steering = {clampSteer(input.steering.x), clampSteer(input.steering.y), input.steering.boost};
    }
}

void advance(World& world) {
    ++world.tick;
    if (world.match.phase != Phase::Playing || world.match.paused) {
        return;
    }
    ++world.clock;
    moveTrails(world);
    for (Mover& mover : world.movers) {
        drive(mover, world.arena, world.handling, world.clock);
    }
}

std::vector<Cell> cellsOf(const Arena& arena, const Trail& trail) {
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(trail.steps.size()) + 1);
    forEachCell(arena, trail, [&](Cell cell, int /*index*/) { cells.push_back(cell); });
    return cells;
}

Stride strideOf(const World& world, const Trail& trail) {
    const Handling& handling = world.handling;
    // A world from the network may have its beat anywhere, and callers multiply by the time that is left.
    const Tick began = std::clamp(handling.lastBeat, world.clock - handling.beat, world.clock);
    const Stride whole{began, began + handling.beat};
    const Tick half = began + toHalfBeat(handling);
    if (!trail.boosting || half == whole.began) {
        return whole;
    }
    return world.clock < half ? Stride{whole.began, half} : Stride{half, whole.ends};
}

}  // namespace snakeway
