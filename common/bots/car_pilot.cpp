#include "common/bots/car_pilot.hpp"

#include <bit>
#include <limits>

#include "common/bots/forecast.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

constexpr int kRolloutTicks = 40;
constexpr std::array kPressLengths{Tick{3}, Tick{7}, Tick{13}, Tick{22}, Tick{kRolloutTicks}};
/// Carrying on, letting go, and each length of press either way.
constexpr std::size_t kPressCount = 2 + 2 * kPressLengths.size();

// Costs, in units of distance from the goal.
constexpr int kWreckCost = 100'000;
constexpr int kDeadEndCost = 5'000;
constexpr int kCloseCallCost = 150;
constexpr int kBumpCost = 3'000;
constexpr int kBiteCost = 120;
constexpr int kCostPerCargo = 60;
constexpr int kFidgetCost = 7;

/// Other players are taken to go straight for this long, and are ignored after it.
constexpr Tick kRivalHorizon{24};
constexpr Fixed kElbowRoom = 16 * kUnit;
constexpr Fixed kSightRange = 300 * kUnit;

/// A moving box that the car's centre should stay out of.
struct Hazard {
    Box box;
    Vec velocity;
    Tick lasts;
    int cost;
};

/// One press, played out on one axis. A car's axes are independent, so any two of these make a path.
struct Rollout {
    Press press;
    std::array<Fixed, kRolloutTicks> places{};
    int cost = 0;
    /// For each hazard, a bit for each tick on which this axis is within it.
    std::vector<std::uint64_t> exposure;
};

using Rollouts = std::array<Rollout, kPressCount>;

std::vector<Hazard> hazardsFor(const World& world, const Road& road, const Mover& car, const Skill& skill) {
    constexpr Tick kWhole{kRolloutTicks};
    std::vector<Hazard> hazards;
    const Box sight = boxOf(car).grown(kSightRange);
    const auto add = [&](const Box& box, Vec velocity, Tick lasts, int cost) {
        if (overlap(box, sight)) {
            hazards.push_back({box, velocity, std::clamp(lasts, Tick{}, kWhole), cost});
        }
    };
    for (const Vehicle& vehicle : road.lanesOf(sight)) {
        // Seeded by the vehicle and the life, so that one which was overlooked stays overlooked.
        if (vehicle.sweep.motion.y < 0 &&
            Random(static_cast<std::uint64_t>(vehicle.id) + car.life).chance(skill.blindSpot)) {
            continue;
        }
        const Box fatal =
            Box{vehicle.sweep.box.centre, vehicle.sweep.box.size + car.size}.grown(kUnit - kForgiveness);
        add(fatal, vehicle.sweep.motion, vehicle.endsAt - world.clock, kWreckCost);
        add(fatal.grown(skill.margin), vehicle.sweep.motion, vehicle.endsAt - world.clock, kCloseCallCost);
    }
    for (const Scheduled& piece : world.scheduled) {
        if (isBarrier(piece) && car.cargo > 0) {
            add(boxOf(piece, world.clock).grown(kForgiveness), piece.course.velocity, kWhole,
                kCostPerCargo * car.cargo);
        }
    }
    if (!skill.mindsRivals) {
        return hazards;
    }
    for (const Mover& other : world.movers) {
        if (other.id != car.id && !other.ghost) {
            const Box touching{other.position, other.size + car.size};
            add(touching, other.velocity / 2, kRivalHorizon, kBumpCost);
            add(touching.grown(kElbowRoom), other.velocity / 4, kWhole, kCloseCallCost);
        }
    }
    for (const Trail& snake : world.trails) {
        const Sweep head = sweepOf(world, snake);
        add({head.box.centre, head.box.size + car.size}, head.motion, kRivalHorizon,
            kBiteCost + kCostPerCargo * car.cargo / 2);
    }
    return hazards;
}

Press pressNumbered(std::size_t index, const Press& current, Tick clock, const Skill& skill) {
    if (index < 2) {
        return index == 0 ? current : Press{};
    }
    return {static_cast<std::int8_t>(index % 2 == 0 ? skill.steering : -skill.steering),
            clock + kPressLengths[index / 2 - 1]};
}

void rollOut(const World& world, Mover car, const Manoeuvre& manoeuvre, Rollout& across, Rollout& down) {
    across.press = manoeuvre.x;
    down.press = manoeuvre.y;
    for (std::size_t tick = 0; tick < kRolloutTicks; ++tick) {
        const Tick clock = world.clock + Tick{tick};
        car.steering = manoeuvre.steeringAt(clock);
        drive(car, world.arena, world.handling, clock + Tick{1});
        across.places[tick] = car.position.x;
        down.places[tick] = car.position.y;
    }
}

void appraise(Rollouts& rollouts, Fixed Vec::* axis, Vec goal, const std::vector<Hazard>& hazards) {
    for (Rollout& rollout : rollouts) {
        std::int64_t distance = 0;
        for (const Fixed place : rollout.places) {
            distance += std::abs(place - goal.*axis);
        }
        rollout.cost = static_cast<int>(distance / kRolloutTicks / kUnit) +
                       (&rollout == rollouts.data() ? 0 : kFidgetCost);
        rollout.exposure.reserve(hazards.size());
        for (const Hazard& hazard : hazards) {
            std::uint64_t ticks = 0;
            Fixed centre = hazard.box.centre.*axis;
            for (std::size_t tick = 0; Tick{tick} < hazard.lasts; ++tick) {
                centre += hazard.velocity.*axis;
                ticks |= std::uint64_t{std::abs(rollout.places[tick] - centre) < hazard.box.size.*axis / 2}
                         << tick;
            }
            rollout.exposure.push_back(ticks);
        }
    }
}

/// A hazard costs more the sooner it is met and the longer the path stays in it.
std::int64_t costOfPath(const Rollout& across, const Rollout& down, const std::vector<Hazard>& hazards) {
    std::int64_t cost = across.cost + down.cost;
    for (std::size_t index = 0; index < hazards.size(); ++index) {
        if (const std::uint64_t ticks = across.exposure[index] & down.exposure[index]; ticks != 0) {
            const int weight =
                kRolloutTicks - std::countr_zero(ticks) + std::popcount(ticks) + kRolloutTicks / 2;
            cost += std::int64_t{hazards[index].cost} * weight / kRolloutTicks / 2;
        }
    }
    return cost;
}

}  // namespace

Manoeuvre pilotCar(const World& world, const Road& road, const Mover& car, const Goal& goal,
                   const Skill& skill, const Manoeuvre& current) {
    Manoeuvre best{.boost = goal.urgent};
    Rollouts across;
    Rollouts down;
    for (std::size_t index = 0; index < kPressCount; ++index) {
        const Manoeuvre trial{pressNumbered(index, current.x, world.clock, skill),
                              pressNumbered(index, current.y, world.clock, skill), best.boost};
        rollOut(world, car, trial, across[index], down[index]);
    }
    const std::vector<Hazard> hazards = hazardsFor(world, road, car, skill);
    appraise(across, &Vec::x, goal.target, hazards);
    appraise(down, &Vec::y, goal.target, hazards);

    const Forecast forecast(world, road, car, Tick{kRolloutTicks}, skill.foresight);
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    for (const Rollout& x : across) {
        for (const Rollout& y : down) {
            const std::int64_t cost =
                costOfPath(x, y, hazards) +
                (forecast.isSafe({x.places.back(), y.places.back()}) ? 0 : kDeadEndCost);
            if (cost < lowest) {
                lowest = cost;
                best.x = x.press;
                best.y = y.press;
            }
        }
    }
    return best;
}

}  // namespace snakeway
