#include "common/rules/pickups.hpp"

namespace snakeway {
namespace {

constexpr Vec kItemSize = inUnits(16, 16);

struct Collector {
    PlayerId player;
    Sweep sweep;
    /// Where what it takes goes.
    std::int32_t* store;
    int taken = 0;
};

std::vector<Collector> collectorsOf(World& world, const PickupRules& rules) {
    std::vector<Collector> collectors;
    collectors.reserve(world.players.size());
    for (Trail& trail : world.trails) {
        if (!trail.ghost) {
            const Sweep head = rules.byCell ? Sweep{boxOf(trail.head), {}} : sweepOf(world, trail);
            collectors.push_back({trail.id, {head.box.grown(rules.snakeReach), head.motion}, &trail.growth});
        }
    }
    for (Mover& mover : world.movers) {
        if (!mover.ghost && !isMonster(mover)) {
            collectors.push_back({mover.id, sweepOf(mover), &mover.cargo});
        }
    }
    return collectors;
}

}  // namespace

void collectItems(const Play& play, const PickupRules& rules) {
    World& world = play.world;
    std::vector<Collector> collectors = collectorsOf(world, rules);
    // From left to right, so that each item is tested against a few.
    std::vector<Collector*> byColumn;
    Fixed widest = 0;
    for (Collector& collector : collectors) {
        byColumn.push_back(&collector);
        widest = std::max(widest, collector.sweep.bounds().size.x);
    }
    const auto columnOf = [](const Collector* collector) { return collector->sweep.box.centre.x; };
    std::ranges::sort(byColumn, {}, columnOf);

    std::erase_if(world.items, [&](const Item& item) {
        const Sweep sweep{{item.course.positionAt(world.clock), kItemSize}, item.course.velocity};
        const Fixed reach = widest + sweep.bounds().size.x;
        bool taken = false;
        for (auto next = std::ranges::lower_bound(byColumn, sweep.box.centre.x - reach, {}, columnOf);
             next != byColumn.end() && columnOf(*next) <= sweep.box.centre.x + reach; ++next) {
            if (world.clock >= item.takeableAt && meet((*next)->sweep, sweep)) {
                ++(*next)->taken;
                taken = true;
            }
        }
        return taken;
    });
    for (const Collector& collector : collectors) {
        if (collector.taken > 0) {
            *collector.store += collector.taken;
            play.player(collector.player).score += collector.taken * rules.points;
            play.report({.kind = EventKind::Pickup,
                         .player = collector.player,
                         .amount = collector.taken,
                         .position = collector.sweep.box.centre});
        }
    }
}

}  // namespace snakeway
