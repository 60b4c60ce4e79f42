#include "modes/highway/clashes.hpp"

#include <optional>

#include "modes/highway/cargo.hpp"
#include "modes/highway/tuning.hpp"

namespace snakeway::highway {
namespace {

/// A solid snake, with a box around all of it for dismissing distant things quickly.
struct Snake {
    const Trail* trail;
    Sweep head;
    Box bounds;
};

Box spanning(Cell first, Cell last) {
    return boxOf(first).stretched(inCells({last.x - first.x, last.y - first.y}));
}

/// The box around those cells of a snake that pass `test(cell, index)`, if any do.
std::optional<Box> boundsOf(const World& world, const Trail& trail, auto&& test) {
    std::optional<Cell> low;
    Cell high;
    forEachCell(world.arena, trail, [&](Cell cell, int index) {
        if (test(cell, index)) {
            high = low ? Cell{std::max(high.x, cell.x), std::max(high.y, cell.y)} : cell;
            low = low ? Cell{std::min(low->x, cell.x), std::min(low->y, cell.y)} : cell;
        }
    });
    return low ? std::optional{spanning(*low, high)} : std::nullopt;
}

bool touches(const Sweep& sweep, Cell cell) {
    return meet(sweep, {boxOf(cell).grown(-kForgiveness), {}});
}

/// Where `sweep` would cut a snake, looking from cell `first` back.
std::optional<Cut> cutBy(const World& world, const Trail& trail, const Sweep& sweep, int first) {
    std::optional<Cut> cut;
    forEachCell(world.arena, trail, [&](Cell cell, int index) {
        if (!cut && index >= first && touches(sweep, cell)) {
            cut = Cut{.snake = trail.id, .length = std::max(index, kBareLength), .cell = cell};
        }
    });
    return cut;
}

/// Moves a car off `obstacle` along one axis, to the near side unless the road ends there.
Shove shoveOff(const World& world, const Mover& car, const Box& obstacle, Fixed Vec::* axis, Fixed speed) {
    const Fixed reach = (car.size + obstacle.size).*axis / 2;
    int side = car.position.*axis < obstacle.centre.*axis ? -1 : 1;
    Box target = boxOf(car);
    target.centre.*axis = obstacle.centre.*axis + side * reach;
    if (keptInside(target, world.arena.size) != target.centre) {
        side = -side;
    }
    Shove shove{.car = car.id};
    shove.offset.*axis = obstacle.centre.*axis + side * reach - car.position.*axis;
    shove.kick.*axis = side * std::max(0, speed - side * car.velocity.*axis);
    return shove;
}

void findBites(const World& world, const Mover& car, const std::vector<Snake>& snakes, Clashes& clashes) {
    if (world.clock < car.shieldedUntil) {
        return;
    }
    for (const Snake& snake : snakes) {
        if (meet(snake.head, sweepOf(car))) {
            // Across the snake's path, which stays open.
            Fixed Vec::* const axis = vectorOf(snake.trail->heading).x == 0 ? &Vec::x : &Vec::y;
            clashes.bites.push_back({snake.trail->id, car.id});
            clashes.shoves.push_back(shoveOff(world, car, snake.head.box, axis, kBiteKnock));
            clashes.shoves.back().by = snake.trail->id;
        }
    }
}

void findBodyContact(const World& world, const Mover& car, const Trail& trail, Clashes& clashes) {
    const Sweep sweep = sweepOf(car);
    if (std::optional<Cut> cut =
            world.clock >= car.slowUntil ? cutBy(world, trail, sweep, kBareLength) : std::nullopt) {
        cut->car = car.id;
        clashes.cuts.push_back(*cut);
    }
    const std::optional<Box> front = boundsOf(world, trail, [&](Cell cell, int index) {
        return index > 0 && index < kBareLength && touches(sweep, cell);
    });
    if (front) {
        const Box obstacle = front->grown(-kForgiveness);
        const Vec gap = gapBetween({sweep.start(), car.size}, obstacle);
        clashes.shoves.push_back(
            shoveOff(world, car, obstacle, gap.x >= gap.y ? &Vec::x : &Vec::y, kBodyPush));
        clashes.shoves.back().by = trail.id;
    }
}

void findTrafficContact(const World& world, const Road& road, const Snake& snake, Clashes& clashes) {
    const Trail& trail = *snake.trail;
    if (road.hits(snake.head)) {
        clashes.wrecks.push_back({trail.id, DeathCause::Traffic});
        return;
    }
    for (const Vehicle& vehicle : road.lanesOf(snake.bounds)) {
        if (trail.length > kBareLength && overlap(vehicle.sweep.bounds(), snake.bounds)) {
            if (const std::optional<Cut> cut = cutBy(world, trail, vehicle.sweep, 1)) {
                clashes.cuts.push_back(*cut);
            }
        }
    }
}

void applyBites(const Play& play, const std::vector<Bite>& bites) {
    const auto lossOf = [](const Mover& car) { return (car.cargo + 1) / 2; };
    for (const Bite& bite : bites) {
        const Mover& car = *findById(play.world.movers, bite.car);
        ++play.player(bite.snake).feats.bites;
        play.report({.kind = EventKind::Bite,
                     .player = bite.snake,
                     .other = bite.car,
                     .amount = lossOf(car),
                     .position = car.position});
    }
    // A car that two snakes bit at once spills once.
    for (const Bite& bite : bites) {
        Mover& car = *findById(play.world.movers, bite.car);
        if (car.shieldedUntil <= play.world.clock) {
            car.shieldedUntil = play.world.clock + kBiteShield;
            spillFromCar(play, car, lossOf(car));
        }
    }
}

void applyCuts(const Play& play, const std::vector<Cut>& cuts) {
    World& world = play.world;
    for (const Cut& cut : cuts) {
        play.report({.kind = EventKind::Cut,
                     .player = cut.car,
                     .other = cut.snake,
                     .amount = cargoOf(world, cut.snake) + kBareLength - cut.length,
                     .position = centreOf(cut.cell)});
        if (Mover* car = findById(world.movers, cut.car)) {
            car->slowUntil = world.clock + kCutCooldown;
        }
    }
    for (const Cut& cut : cuts) {
        Trail& trail = *findById(world.trails, cut.snake);
        if (cut.length < trail.length) {
            cutTail(play, trail, cut.length);
        }
    }
}

}  // namespace

Clashes findClashes(const World& world, const Road& road) {
    Clashes clashes;
    std::vector<Snake> snakes;
    snakes.reserve(world.trails.size());
    for (const Trail& trail : world.trails) {
        if (!trail.ghost) {
            snakes.push_back(
                {&trail, sweepOf(world, trail), *boundsOf(world, trail, [](Cell, int) { return true; })});
            findTrafficContact(world, road, snakes.back(), clashes);
        }
    }
    for (const Mover& car : world.movers) {
        if (car.ghost) {
            continue;
        }
        const std::size_t bitesBefore = clashes.bites.size();
        findBites(world, car, snakes, clashes);
        const Box reach = sweepOf(car).bounds();
        for (const Snake& snake : snakes) {
            if (clashes.bites.size() == bitesBefore && overlap(reach, snake.bounds)) {
                findBodyContact(world, car, *snake.trail, clashes);
            }
        }
    }
    return clashes;
}

void applyClashes(const Play& play, const Clashes& clashes) {
    applyBites(play, clashes.bites);
    applyCuts(play, clashes.cuts);
}

}  // namespace snakeway::highway
