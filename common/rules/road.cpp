#include "common/rules/road.hpp"

namespace snakeway {
namespace {

constexpr Tick kStreakWindow = std::chrono::seconds{4};
constexpr Tick kBlameWindow{45};

Fixed laneOf(const Vehicle& vehicle) {
    return vehicle.sweep.box.centre.x;
}

/// Each bump is listed for both cars, and reported for the one on the left.
void reportBump(const Play& play, const Shove& shove) {
    const World& world = play.world;
    const Vec own = getById(world.movers, shove.car).position;
    const Vec other = getById(world.movers, shove.by).position;
    const auto rested = [&](PlayerId car) { return world.clock >= play.historyOf(car).shovedUntil; };
    if (std::pair{own.x, own.y} < std::pair{other.x, other.y} && (rested(shove.car) || rested(shove.by))) {
        play.report(
            {.kind = EventKind::Bump, .player = shove.car, .other = shove.by, .position = (own + other) / 2});
    }
}

}  // namespace

void Road::survey(const World& world) {
    m_vehicles.clear();
    m_widest = 0;
    for (const Scheduled& entity : world.scheduled) {
        if (isTraffic(entity)) {
            m_vehicles.push_back(
                {entity.id, {boxOf(entity, world.clock), entity.course.velocity}, entity.endsAt});
            m_widest = std::max(m_widest, entity.size.x);
        }
    }
    std::ranges::sort(m_vehicles, {},
                      [](const Vehicle& vehicle) { return std::pair{laneOf(vehicle), vehicle.id}; });
}

std::span<const Vehicle> Road::lanesOf(const Box& box) const {
    const Fixed reach = (box.size.x + m_widest) / 2 + 1;
    return {std::ranges::lower_bound(m_vehicles, box.centre.x - reach, {}, laneOf),
            std::ranges::upper_bound(m_vehicles, box.centre.x + reach, {}, laneOf)};
}

bool Road::hits(Sweep body) const {
    body.box = body.box.grown(-kForgiveness);
    return std::ranges::any_of(lanesOf(body.bounds()),
                               [&](const Vehicle& vehicle) { return meet(body, vehicle.sweep); });
}

std::vector<Death> trafficWrecks(const Play& play, const Road& road, const std::vector<Body>& bodies) {
    std::vector<Death> wrecks;
    for (const Body& body : bodies) {
        if (road.hits(body.sweep)) {
            const PlayerHistory& history = play.historyOf(body.player);
            wrecks.push_back({body.player, DeathCause::Traffic,
                              play.world.clock < history.shovedUntil ? history.shovedBy : kNobody});
        }
    }
    return wrecks;
}

int judgeNearMiss(const Play& play, const Road& road, const Mover& car) {
    const Sweep body{boxOf(car).grown(-kForgiveness), car.velocity};
    PlayerHistory& history = play.historyOf(car.id);
    int streak = 0;
    for (const Vehicle& vehicle : road.lanesOf(body.box.grown(kNearMissGap))) {
        const bool drewLevel =
            (body.start().y < vehicle.sweep.start().y) != (body.box.centre.y < vehicle.sweep.box.centre.y);
        const Fixed gap = gapBetween(body.box, vehicle.sweep.box).x;
        if (!drewLevel || gap < 0 || gap > kNearMissGap ||
            std::ranges::count(history.nearMissed, vehicle.id) > 0) {
            continue;
        }
        std::erase_if(history.nearMissed,
                      [&](EntityId id) { return findById(play.world.scheduled, id) == nullptr; });
        history.nearMissed.push_back(vehicle.id);
        streak = history.streak = play.world.clock < history.streakEndsAt ? history.streak + 1 : 1;
        history.streakEndsAt = play.world.clock + kStreakWindow;

        Fixed& closest = play.player(car.id).feats.closestMiss;
        closest = std::max(1, closest == 0 ? gap : std::min(closest, gap));
        const Fixed side = signOf(laneOf(vehicle) - car.position.x) * car.size.x / 2;
        play.report({.kind = EventKind::NearMiss,
                     .player = car.id,
                     .amount = streak,
                     .position = car.position + Vec{side, 0}});
    }
    return streak;
}

void settleCarContacts(const Play& play, const CarContacts& contacts) {
    for (const Shove& shove : contacts.shoves) {
        if (shove.kind == ShoveKind::Bump) {
            reportBump(play, shove);
        }
    }
    const Tick until = play.world.clock + kBlameWindow;
    for (const Shove& shove : contacts.shoves) {
        PlayerHistory& history = play.historyOf(shove.car);
        // Of several on one tick, none is singled out.
        history.shovedBy = history.shovedUntil == until ? kNobody : shove.by;
        history.shovedUntil = until;
    }
    applyCarContacts(play.world, contacts);
}

}  // namespace snakeway
