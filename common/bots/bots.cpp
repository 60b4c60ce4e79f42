#include "bots/bots.hpp"

#include <limits>
#include <utility>

#include "rules/grid.hpp"
#include "rules/road.hpp"
#include "world/motion.hpp"

namespace snakeway {
namespace {

Vec nearestPrize(const World& world, Vec from) {
    Vec best = world.arena.size / 2;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](Vec place) {
        const std::int64_t distance = std::abs(place.x - from.x) + std::abs(place.y - from.y);
        if (distance < nearest) {
            nearest = distance;
            best = place;
        }
    };
    for (const Item& item : world.items) {
        consider(item.course.positionAt(world.clock));
    }
    for (const Mover& mover : world.movers) {
        if (mover.look == Look::Monster) {
            consider(mover.position);
        }
    }
    return best;
}

}  // namespace

struct Bots::State {
    Grid grid;
    Tick surveyed{-1};
};

Bots::Bots(std::uint64_t /*seed*/) : m_state(std::make_unique<State>()) {}

Bots::~Bots() = default;

Input Bots::drive(const World& world, PlayerId player, BotLevel /*level*/) {
    if (const Mover* mover = findById(world.movers, player)) {
        return {.steering = steerToward(world, *mover, nearestPrize(world, mover->position))};
    }
    const Trail* trail = findById(world.trails, player);
    if (trail == nullptr || trail->turnCount > 0 || world.clock != world.handling.lastBeat) {
        return {};
    }
    if (std::exchange(m_state->surveyed, world.tick) != world.tick) {
        m_state->grid.survey(world);
    }
    const Vec prize = nearestPrize(world, centreOf(trail->head));
    return {.turn = std::ranges::min(kDirections, {}, [&](Direction direction) {
                const Cell next = stepFrom(trail->head, direction, boardOf(world.arena), world.arena.wrap);
                return std::pair{!m_state->grid.at(next).open(), distanceBetween(centreOf(next), prize)};
            })};
}

}  // namespace snakeway
