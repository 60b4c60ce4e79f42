#include "client/core/predictor.hpp"

#include "common/match/phases.hpp"
#include "common/world/car_contacts.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

/// A death or a respawn does not count, because prediction never foresees one.
template <typename Entity, typename Place>
bool misplaced(const std::vector<Entity>& predicted, const std::vector<Entity>& confirmed, PlayerId seat,
               Place Entity::* place) {
    const Entity* guess = findById(predicted, seat);
    const Entity* truth = findById(confirmed, seat);
    return guess != nullptr && truth != nullptr && guess->life == truth->life &&
           guess->*place != truth->*place;
}

}  // namespace

bool Predictor::rebase(const WorldPtr& confirmed, std::span<const PlayerId> seats) {
    const auto guess = std::ranges::find(worlds(), confirmed->tick, &World::tick);
    const bool corrected = guess != worlds().end() && std::ranges::any_of(seats, [&](PlayerId seat) {
                               return misplaced(guess->trails, confirmed->trails, seat, &Trail::head) ||
                                      misplaced(guess->movers, confirmed->movers, seat, &Mover::position);
                           });
    m_confirmed = confirmed;
    m_seats.assign(seats.begin(), seats.end());
    m_queue = {};
    m_count = 0;
    return corrected;
}

const World& Predictor::runTo(Tick tick, const std::deque<StampedInput>& pending) {
    assert(m_confirmed);
    for (const StampedInput& input : pending) {
        if (input.tick > m_queue.newest()) {
            m_queue.push(input.tick, input.inputs);
        }
    }
    while (last().tick < tick) {
        m_worlds.resize(std::max(m_worlds.size(), m_count + 1));
        World& world = m_worlds[m_count];
        world = last();
        ++m_count;
        step(world, m_queue.take(world.tick + Tick{1}).inputs);
    }
    return last();
}

World Predictor::peek(const SeatInputs& inputs) const {
    World world = last();
    step(world, inputs);
    return world;
}

void Predictor::step(World& world, const SeatInputs& inputs) const {
    for (std::size_t local = 0; local < m_seats.size(); ++local) {
        applyInput(world, m_seats[local], inputs.at(local));
    }
    endCountdownIfDue(world);
    advance(world);
    predictCarContacts(world);
}

}  // namespace snakeway
