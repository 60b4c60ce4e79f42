#include "rules/shoves.hpp"

#include <span>

namespace snakeway {
namespace {

/// Cars part at least this fast, so that leaning on another car is a series of bumps, not a grind.
constexpr Fixed kRebound = 300;
constexpr Fixed kFastestShove = 900;
constexpr Tick kBlameWindow{45};

/// What `a` gets from meeting `b`; `b` gets the opposite.
Shove bumpOf(const Mover& a, const Mover& b) {
    const Box before{sweepOf(a).start(), a.size};
    const Box otherBefore{sweepOf(b).start(), b.size};
    const Vec gap = gapBetween(before, otherBefore);
    Fixed Vec::* const axis = gap.x >= gap.y ? &Vec::x : &Vec::y;
    const int side = signOf(before.centre.*axis - otherBefore.centre.*axis);
    const Fixed depth = (a.size + b.size).*axis / 2 - side * (a.position - b.position).*axis;
    const Fixed closing = side * (b.velocity - a.velocity).*axis;

    Shove shove{.car = a.id, .by = b.id};
    shove.offset.*axis = side * std::max(0, (depth + 1) / 2);
    shove.kick.*axis = side * std::max(0, (closing + std::max(closing / 2, kRebound)) / 2);
    return shove;
}

void applyTo(const Play& play, Mover& car, std::span<const Shove> shoves) {
    Vec position = car.position;
    Vec velocity = car.velocity;
    for (const Shove& shove : shoves) {
        position = position + shove.offset;
        velocity = velocity + shove.kick;
    }
    velocity = {std::clamp(velocity.x, -kFastestShove, kFastestShove),
                std::clamp(velocity.y, -kFastestShove, kFastestShove)};
    car.acceleration = car.acceleration + velocity - car.velocity;
    car.velocity = velocity;
    car.position = keptInside({position, car.size}, play.world.arena.size);

    const PlayerId first = shoves.front().by;
    const bool oneCulprit =
        std::ranges::all_of(shoves, [&](const Shove& shove) { return shove.by == first; });
    Notes& notes = play.notes(car.id);
    notes.shovedBy = oneCulprit ? first : kNobody;
    notes.shovedUntil = play.world.clock + kBlameWindow;
}

void reportBump(const Play& play, const Mover& a, const Mover& b) {
    const auto rested = [&](const Mover& car) { return play.world.clock >= play.notes(car.id).shovedUntil; };
    if (rested(a) || rested(b)) {
        play.report({.kind = EventKind::Bump,
                     .player = a.id,
                     .other = b.id,
                     .position = (a.position + b.position) / 2});
    }
}

}  // namespace

std::vector<Shove> carBumps(const Play& play) {
    std::vector<const Mover*> cars;
    cars.reserve(play.world.movers.size());
    for (const Mover& car : play.world.movers) {
        if (!car.ghost) {
            cars.push_back(&car);
        }
    }
    std::ranges::sort(cars, {}, [](const Mover* car) { return std::pair{car->position.x, car->position.y}; });

    std::vector<Shove> shoves;
    for (auto left = cars.begin(); left != cars.end(); ++left) {
        const Mover& a = **left;
        const Fixed reach = a.position.x + a.size.x + 2 * kFastestShove;
        for (auto right = left + 1; right != cars.end() && (*right)->position.x < reach; ++right) {
            const Mover& b = **right;
            if (meet(sweepOf(a), sweepOf(b))) {
                shoves.push_back(bumpOf(a, b));
                shoves.push_back(bumpOf(b, a));
                reportBump(play, a, b);
            }
        }
    }
    return shoves;
}

void applyShoves(const Play& play, std::vector<Shove> shoves) {
    std::ranges::sort(shoves, {}, &Shove::car);
    for (auto first = shoves.begin(); first != shoves.end();) {
        const auto last = std::ranges::upper_bound(shoves, first->car, {}, &Shove::car);
        if (Mover* car = findById(play.world.movers, first->car)) {
            applyTo(play, *car, {first, last});
        }
        first = last;
    }
}

}  // namespace snakeway
