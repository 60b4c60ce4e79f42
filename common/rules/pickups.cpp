#include "common/rules/pickups.hpp"

namespace snakeway {
namespace {

constexpr Vec kItemSize = inUnits(16, 16);

Fixed columnOf(const Body& body) {
    return body.sweep.box.centre.x;
}

void award(const Play& play, const Body& body, int items, const PickupRules& rules) {
    Trail* trail = findById(play.world.trails, body.player);
    (trail != nullptr ? trail->growth : getById(play.world.movers, body.player).cargo) += items;
    play.player(body.player).score += items * rules.points;
    play.report({.kind = EventKind::Pickup,
                 .player = body.player,
                 .amount = items,
                 .position = body.sweep.box.centre});
}

}  // namespace

void collectItems(const Play& play, const PickupRules& rules) {
    World& world = play.world;
    std::vector<Body> bodies = solidBodies(world);
    Fixed widest = 0;
    for (Body& body : bodies) {
        if (const Trail* trail = findById(world.trails, body.player)) {
            body.sweep = rules.byCell ? Sweep{boxOf(trail->head), {}} : body.sweep;
            body.sweep.box = body.sweep.box.grown(rules.snakeReach);
        }
        widest = std::max(widest, body.sweep.bounds().size.x);
    }
    // From left to right, so that each item is tested against a few.
    std::vector<Body> byColumn = bodies;
    std::ranges::sort(byColumn, {}, columnOf);

    std::vector<PlayerId> takers;
    std::erase_if(world.items, [&](const Item& item) {
        const Sweep sweep{{item.course.positionAt(world.clock), kItemSize}, item.course.velocity};
        const Fixed reach = widest + sweep.bounds().size.x;
        const std::size_t before = takers.size();
        for (auto body = std::ranges::lower_bound(byColumn, sweep.box.centre.x - reach, {}, columnOf);
             body != byColumn.end() && columnOf(*body) <= sweep.box.centre.x + reach; ++body) {
            if (world.clock >= item.takeableAt && meet(body->sweep, sweep)) {
                takers.push_back(body->player);
            }
        }
        return takers.size() > before;
    });
    for (const Body& body : bodies) {
        if (const auto items = static_cast<int>(std::ranges::count(takers, body.player)); items > 0) {
            award(play, body, items, rules);
        }
    }
}

}  // namespace snakeway
