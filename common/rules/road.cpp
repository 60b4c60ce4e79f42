#include "common/rules/road.hpp"

namespace snakeway {
namespace {

constexpr Tick kStreakWindow = std::chrono::seconds{4};

Fixed laneOf(const Vehicle& vehicle) {
    return vehicle.sweep.box.centre.x;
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

std::vector<Death> carWrecks(const Play& play, const Road& road) {
    std::vector<Death> wrecks;
    for (const Mover& car : play.world.movers) {
        if (!car.ghost && road.hits(sweepOf(car))) {
            const Notes& notes = play.notes(car.id);
            wrecks.push_back({car.id, DeathCause::Traffic,
                              play.world.clock < notes.shovedUntil ? notes.shovedBy : kNobody});
        }
    }
    return wrecks;
}

int judgeNearMiss(const Play& play, const Road& road, const Mover& car) {
    const Sweep body{boxOf(car).grown(-kForgiveness), car.velocity};
    Notes& notes = play.notes(car.id);
    int streak = 0;
    for (const Vehicle& vehicle : road.lanesOf(body.box.grown(kNearMissGap))) {
        const bool drewLevel =
            (body.start().y < vehicle.sweep.start().y) != (body.box.centre.y < vehicle.sweep.box.centre.y);
        const Fixed gap = gapBetween(body.box, vehicle.sweep.box).x;
        if (!drewLevel || gap < 0 || gap > kNearMissGap || std::ranges::count(notes.shaved, vehicle.id) > 0) {
            continue;
        }
        std::erase_if(notes.shaved,
                      [&](EntityId id) { return findById(play.world.scheduled, id) == nullptr; });
        notes.shaved.push_back(vehicle.id);
        streak = notes.streak = play.world.clock < notes.streakEndsAt ? notes.streak + 1 : 1;
        notes.streakEndsAt = play.world.clock + kStreakWindow;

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

}  // namespace snakeway
