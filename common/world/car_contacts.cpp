#include "common/world/car_contacts.hpp"

#include <tuple>

namespace snakeway {
namespace {

/// Cars part at least this fast, so that leaning on another car is a series of bumps, not a grind.
constexpr Fixed kRebound = 300;
constexpr Fixed kBiteKnock = 280;
constexpr Fixed kBodyPush = 120;
constexpr Fixed kFastestShove = 900;

using Axis = Fixed Vec::*;

struct SolidSnake {
    const Trail* trail;
    Sweep head;
    Box bounds;
};

/// Two boxes that now overlap met along the axis on which they were further apart before.
Axis axisOfMeeting(const Box& a, const Box& b) {
    const Vec gap = gapBetween(a, b);
    return gap.x >= gap.y ? &Vec::x : &Vec::y;
}

/// The box around those cells of a snake that pass `test(cell, index)`, if any do.
std::optional<Box> boundsWhere(const World& world, const Trail& trail, auto&& test) {
    bool any = false;
    Cell low;
    Cell high;
    forEachCell(world.arena, trail, [&](Cell cell, int index) {
        if (test(cell, index)) {
            low = any ? Cell{std::min(low.x, cell.x), std::min(low.y, cell.y)} : cell;
            high = any ? Cell{std::max(high.x, cell.x), std::max(high.y, cell.y)} : cell;
            any = true;
        }
    });
    return any ? std::optional{boxOf(low).stretched(inCells({high.x - low.x, high.y - low.y}))}
               : std::nullopt;
}

bool touchesCell(const Sweep& sweep, Cell cell) {
    return meet(sweep, {boxOf(cell).grown(-kForgiveness), {}});
}

/// What `a` gets from meeting `b`; `b` gets the opposite.
Shove bumpOf(const Mover& a, const Mover& b) {
    const Box before{sweepOf(a).start(), a.size};
    const Box otherBefore{sweepOf(b).start(), b.size};
    const Axis axis = axisOfMeeting(before, otherBefore);
    const int side = signOf(before.centre.*axis - otherBefore.centre.*axis);
    const Fixed depth = (a.size + b.size).*axis / 2 - side * (a.position - b.position).*axis;
    const Fixed closing = side * (b.velocity - a.velocity).*axis;

    Shove shove{ShoveKind::Bump, a.id, b.id};
    shove.offset.*axis = side * std::max(0, (depth + 1) / 2);
    shove.kick.*axis = side * std::max(0, (closing + std::max(closing / 2, kRebound)) / 2);
    return shove;
}

void findBumps(std::vector<const Mover*> cars, std::vector<Shove>& shoves) {
    std::ranges::sort(cars, {}, [](const Mover* car) { return car->position.x; });
    for (auto left = cars.begin(); left != cars.end(); ++left) {
        const Mover& a = **left;
        const Fixed reach = a.position.x + a.size.x + 2 * kFastestShove;
        for (auto right = left + 1; right != cars.end() && (*right)->position.x < reach; ++right) {
            if (meet(sweepOf(a), sweepOf(**right))) {
                shoves.push_back(bumpOf(a, **right));
                shoves.push_back(bumpOf(**right, a));
            }
        }
    }
}

/// Moves a car off `obstacle` along one axis, to the near side unless the road ends there.
Shove shoveOff(const World& world, const Mover& car, const Box& obstacle, Axis axis, Shove shove) {
    const Fixed reach = (car.size + obstacle.size).*axis / 2;
    int side = car.position.*axis < obstacle.centre.*axis ? -1 : 1;
    Box target = boxOf(car);
    target.centre.*axis = obstacle.centre.*axis + side * reach;
    if (keptInside(target, world.arena.size) != target.centre) {
        side = -side;
    }
    const Fixed speed = shove.kind == ShoveKind::Bite ? kBiteKnock : kBodyPush;
    shove.offset.*axis = obstacle.centre.*axis + side * reach - car.position.*axis;
    shove.kick.*axis = side * std::max(0, speed - side * car.velocity.*axis);
    return shove;
}

void findBodyContact(const World& world, const Mover& car, const Trail& trail, CarContacts& contacts) {
    const Sweep sweep = sweepOf(car);
    const int front = world.handling.bareLength;
    if (std::optional<Cut> cut =
            world.clock >= car.slowUntil ? cutBy(world, trail, sweep, front) : std::nullopt) {
        cut->car = car.id;
        contacts.cuts.push_back(*cut);
    }
    const auto pushes = [&](Cell cell, int index) {
        return index > 0 && index < front && touchesCell(sweep, cell);
    };
    if (const std::optional<Box> cells = boundsWhere(world, trail, pushes)) {
        const Box obstacle = cells->grown(-kForgiveness);
        const Axis axis = axisOfMeeting({sweep.start(), car.size}, obstacle);
        contacts.shoves.push_back(shoveOff(world, car, obstacle, axis, {ShoveKind::Push, car.id, trail.id}));
    }
}

void findSnakeContacts(const World& world, const Mover& car, const std::vector<SolidSnake>& snakes,
                       CarContacts& contacts) {
    bool bitten = false;
    for (const SolidSnake& snake : snakes) {
        if (world.clock >= car.shieldedUntil && meet(snake.head, sweepOf(car))) {
            // Across the snake's path, which stays open.
            const Axis axis = vectorOf(snake.trail->heading).x == 0 ? &Vec::x : &Vec::y;
            contacts.shoves.push_back(
                shoveOff(world, car, snake.head.box, axis, {ShoveKind::Bite, car.id, snake.trail->id}));
            bitten = true;
        }
    }
    const Box reach = sweepOf(car).bounds();
    for (const SolidSnake& snake : snakes) {
        if (!bitten && overlap(reach, snake.bounds)) {
            findBodyContact(world, car, *snake.trail, contacts);
        }
    }
}

void moveBy(const Arena& arena, Mover& car, Vec offset, Vec kick) {
    const Vec wanted = car.velocity + kick;
    const Vec velocity{std::clamp(wanted.x, -kFastestShove, kFastestShove),
                       std::clamp(wanted.y, -kFastestShove, kFastestShove)};
    car.acceleration = car.acceleration + velocity - car.velocity;
    car.velocity = velocity;
    car.position = keptInside({car.position + offset, car.size}, arena.size);
}

}  // namespace

std::optional<Cut> cutBy(const World& world, const Trail& trail, const Sweep& sweep, int first) {
    std::optional<Cut> cut;
    forEachCell(world.arena, trail, [&](Cell cell, int index) {
        if (!cut && index >= first && touchesCell(sweep, cell)) {
            cut = Cut{.snake = trail.id, .length = std::max(index, world.handling.bareLength), .cell = cell};
        }
    });
    return cut;
}

Box boundsOf(const World& world, const Trail& trail) {
    return boundsWhere(world, trail, [](Cell /*cell*/, int /*index*/) { return true; })
        .value_or(boxOf(trail.head));
}

CarContacts findCarContacts(const World& world) {
    std::vector<const Mover*> cars;
    cars.reserve(world.movers.size());
    for (const Mover& mover : world.movers) {
        if (mover.bumps && !mover.ghost) {
            cars.push_back(&mover);
        }
    }
    CarContacts contacts;
    if (cars.empty()) {
        return contacts;
    }
    std::vector<SolidSnake> snakes;
    snakes.reserve(world.trails.size());
    for (const Trail& trail : world.trails) {
        if (!trail.ghost) {
            snakes.push_back({&trail, sweepOf(world, trail), boundsOf(world, trail)});
        }
    }
    for (const Mover* car : cars) {
        findSnakeContacts(world, *car, snakes, contacts);
    }
    findBumps(std::move(cars), contacts.shoves);
    std::ranges::sort(contacts.shoves, {},
                      [](const Shove& shove) { return std::tuple{shove.car, shove.kind, shove.by}; });
    return contacts;
}

void applyCarContacts(World& world, const CarContacts& contacts) {
    for (auto shove = contacts.shoves.begin(); shove != contacts.shoves.end();) {
        Mover& car = getById(world.movers, shove->car);
        Vec offset;
        Vec kick;
        for (; shove != contacts.shoves.end() && shove->car == car.id; ++shove) {
            offset = offset + shove->offset;
            kick = kick + shove->kick;
            if (shove->kind == ShoveKind::Bite) {
                car.shieldedUntil = world.clock + kBiteShield;
            }
        }
        moveBy(world.arena, car, offset, kick);
    }
    for (const Cut& cut : contacts.cuts) {
        getById(world.movers, cut.car).slowUntil = world.clock + kCutCooldown;
    }
}

void predictCarContacts(World& world) {
    if (world.match.phase == Phase::Playing && !world.match.paused) {
        applyCarContacts(world, findCarContacts(world));
    }
}

}  // namespace snakeway
