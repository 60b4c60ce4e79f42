#include "common/bots/bots.hpp"

#include <map>
#include <utility>

#include "common/bots/car_pilot.hpp"
#include "common/bots/snake_pilot.hpp"
#include "common/modes/modes.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

/// Straight at the goal, steering as hard as the bot's skill allows.
Manoeuvre runTo(const Mover& hero, Vec goal, const Skill& skill) {
    const Vec offset = goal - hero.position;
    const Fixed longer = std::max({std::abs(offset.x), std::abs(offset.y), 1});
    const auto press = [&](Fixed part) {
        return Press{static_cast<std::int8_t>(
                         (std::int64_t{part} * skill.steering + signOf(part) * longer / 2) / longer),
                     Tick::max()};
    };
    return {press(offset.x), press(offset.y)};
}

}  // namespace

struct Bots::State {
    /// What a bot remembers within one life.
    struct Memory {
        std::int32_t life = -1;
        /// The step of a snake that has been decided.
        std::int32_t odometer = -1;
        Tick thinksAt{};
        Manoeuvre manoeuvre;
    };

    Random random;
    std::map<PlayerId, Memory> memories;
    Road road;
    SnakePilot snakePilot;
    Tick roadSurveyed{-1};
    Tick boardSurveyed{-1};

    Memory& memoryOf(PlayerId player, std::int32_t life) {
        Memory& memory = memories[player];
        if (memory.life != life) {
            memory = {.life = life};
        }
        return memory;
    }

    const Road& roadOf(const World& world) {
        if (std::exchange(roadSurveyed, world.tick) != world.tick) {
            road.survey(world);
        }
        return road;
    }

    bool lapses(const Skill& skill) { return random.below(1000) < skill.lapses; }

    Input driveSnake(const World& world, const Trail& trail, const Skill& skill) {
        Memory& memory = memoryOf(trail.id, trail.life);
        // The board stands still within a stride, so seats spread their thinking over it.
        const Stride stride = strideOf(world, trail);
        const Tick thinksAt = stride.began + Tick{trail.id} % (stride.ends - stride.began);
        Input input;
        if (memory.odometer != trail.odometer && world.clock >= thinksAt && trail.turnCount == 0) {
            memory.odometer = trail.odometer;
            if (!lapses(skill)) {
                if (std::exchange(boardSurveyed, world.tick) != world.tick) {
                    snakePilot.survey(world);
                }
                const Goal goal = forage(world, seekerOf(world, trail), skill);
                const Direction way = snakePilot.steer(world, roadOf(world), trail, goal, skill, random);
                input.turn = way != trail.heading ? std::optional{way} : std::nullopt;
                memory.manoeuvre.boost = goal.urgent;
            }
        }
        input.steering.boost = memory.manoeuvre.boost;
        return input;
    }

    Manoeuvre rethink(const World& world, const Mover& mover, const Skill& skill, const Manoeuvre& current) {
        const Goal goal = infoOf(world.match.mode).race ? race(world, roadOf(world), mover, skill)
                                                        : forage(world, seekerOf(world, mover), skill);
        return mover.movement == Movement::Axes ? pilotCar(world, roadOf(world), mover, goal, skill, current)
                                                : runTo(mover, goal.target, skill);
    }

    Input driveMover(const World& world, const Mover& mover, const Skill& skill) {
        Memory& memory = memoryOf(mover.id, mover.life);
        if (world.clock >= memory.thinksAt) {
            // Each seat has its own ticks, so that a crowd does not think all at once.
            memory.thinksAt = world.clock + skill.reaction - (world.clock + Tick{mover.id}) % skill.reaction;
            if (!lapses(skill)) {
                memory.manoeuvre = rethink(world, mover, skill, memory.manoeuvre);
            }
        }
        return {.steering = memory.manoeuvre.steeringAt(world.clock)};
    }
};

Bots::Bots(std::uint64_t seed) : m_state(std::make_unique<State>(State{.random = Random(seed)})) {}

Bots::~Bots() = default;

Input Bots::drive(const World& world, PlayerId player, BotLevel level) {
    if (world.match.phase != Phase::Playing || world.match.paused) {
        return {};
    }
    if (const Trail* trail = findById(world.trails, player)) {
        return m_state->driveSnake(world, *trail, skillOf(level));
    }
    const Mover* mover = findById(world.movers, player);
    return mover != nullptr ? m_state->driveMover(world, *mover, skillOf(level)) : Input{};
}

}  // namespace snakeway
