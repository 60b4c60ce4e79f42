#include "common/rules/play.hpp"

namespace snakeway {

void Play::report(Event event) const {
    event.tick = world.tick;
    events.push_back(event);
}

void Play::addItem(Item item) const {
    item.id = ++ledger.lastItem;
    insertById(world.items, item);
}

void Play::addScheduled(Scheduled entity) const {
    entity.id = ++ledger.lastScheduled;
    insertById(world.scheduled, entity);
}

std::vector<PlayerId> playersByName(const World& world) {
    return playersByName(world, [](const Player& /*player*/) { return true; });
}

}  // namespace snakeway
