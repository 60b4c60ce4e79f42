#include "common/rules/play.hpp"

#include "common/world/fields.hpp"

namespace snakeway {

void Play::report(Event event) const {
    event.tick = world.tick;
    events.push_back(event);
}

void Play::addItem(Item item) const {
    assert(std::ssize(world.items) < kMaxListSize);
    item.id = ++hidden.lastItem;
    insertById(world.items, item);
}

void Play::addScheduled(Scheduled entity) const {
    entity.id = ++hidden.lastScheduled;
    insertById(world.scheduled, entity);
}

std::vector<PlayerId> playersByName(const World& world) {
    return playersByName(world, [](const Player& /*player*/) { return true; });
}

}  // namespace snakeway
