#include <utility>

#include "common/modes/highway/cargo.hpp"
#include "common/modes/highway/tuning.hpp"

namespace snakeway::highway {

namespace {

/// A bite throws cargo on ahead of the snake, which so has the first chance of it.
Vec flingOf(const World& world, const std::vector<Shove>& shoves, PlayerId car) {
    Vec fling;
    for (const Shove& shove : shoves) {
        if (shove.kind == ShoveKind::Bite && shove.car == car) {
            fling = fling + vectorOf(getById(world.trails, shove.by).heading) * kBiteFling;
        }
    }
    return fling;
}

}  // namespace

std::vector<Cut> trafficCuts(const World& world, const Road& road) {
    std::vector<Cut> cuts;
    for (const Trail& trail : world.trails) {
        if (trail.length <= kBareLength || road.hits(sweepOf(world, trail))) {
            continue;
        }
        const Box bounds = boundsOf(world, trail);
        for (const Vehicle& vehicle : road.lanesOf(bounds)) {
            if (const auto cut = overlap(vehicle.sweep.bounds(), bounds)
                                     ? cutBy(world, trail, vehicle.sweep, 1)
                                     : std::nullopt) {
                cuts.push_back(*cut);
            }
        }
    }
    return cuts;
}

void applyBites(const Play& play, const std::vector<Shove>& shoves) {
    PlayerId lastBitten = kNobody;
    int loss = 0;
    for (const Shove& shove : shoves) {
        if (shove.kind != ShoveKind::Bite) {
            continue;
        }
        Mover& car = getById(play.world.movers, shove.car);
        // A car that two snakes bit at once spills once.
        if (std::exchange(lastBitten, car.id) != car.id) {
            loss = (car.cargo + 1) / 2;
            flingFromCar(play, car, loss, flingOf(play.world, shoves, car.id));
        }
        ++play.player(shove.by).feats.bites;
        play.report({.kind = EventKind::Bite,
                     .player = shove.by,
                     .other = car.id,
                     .amount = loss,
                     .position = car.position});
    }
}

void applyCuts(const Play& play, const std::vector<Cut>& cuts) {
    for (const Cut& cut : cuts) {
        play.report({.kind = EventKind::Cut,
                     .player = cut.car,
                     .other = cut.snake,
                     .amount = cargoOf(play.world, cut.snake) + kBareLength - cut.length,
                     .position = centreOf(cut.cell)});
    }
    for (const Cut& cut : cuts) {
        Trail& trail = getById(play.world.trails, cut.snake);
        if (cut.length < trail.length) {
            cutTail(play, trail, cut.length);
        }
    }
}

}  // namespace snakeway::highway
