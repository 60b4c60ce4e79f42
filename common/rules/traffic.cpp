#include "common/rules/traffic.hpp"

#include "common/rules/placement.hpp"

namespace snakeway {
namespace {

/// Traffic thickens evenly to this percentage of its first rate, over this long.
constexpr int kRushHourPercent = 140;
constexpr Tick kRushHourAt = std::chrono::seconds{120};

constexpr Fixed kEscortMargin = 10 * kUnit;
constexpr Fixed kEscortSpeed = 120;
constexpr int kShortestRest = 120;
constexpr int kLongestRest = 300;
/// Longer than the slowest vehicle stays on the road.
constexpr Tick kRouteHorizon = std::chrono::seconds{30};

constexpr int kRefusalsPerKind = 60;
/// Of the lanes that would end in a crash, this many in a hundred are taken.
constexpr int kCrashPercent = 12;
/// Crashes happen where they can be seen, at least this far from the top and the bottom.
constexpr Fixed kCrashInset = 120 * kUnit;
constexpr Fixed kLaneClearance = 4 * kUnit;

const VehicleKind& drawKind(Random& random, std::span<const VehicleKind> kinds) {
    int roll = random.below(100);
    for (const VehicleKind& kind : kinds) {
        roll -= kind.share;
        if (roll < 0) {
            return kind;
        }
    }
    return kinds.back();
}

/// When a vehicle's centre reaches `y`, to within a tick.
Tick timeAtRow(const Course& course, Fixed y) {
    assert(course.velocity.y != 0);
    return course.at + Tick{(y - course.origin.y) / course.velocity.y};
}

Tick timeOfLeaving(const Scheduled& vehicle, const Arena& arena) {
    const Fixed beyond = vehicle.size.y / 2;
    return timeAtRow(vehicle.course, vehicle.course.velocity.y > 0 ? arena.size.y + beyond : -beyond) +
           Tick{1};
}

Scheduled vehicleOf(const World& world, const VehicleKind& kind, Fixed x) {
    const bool fromBehind = kind.speed < 0;
    Scheduled vehicle{.look = kind.look, .size = kind.size};
    vehicle.course = {.origin = {x, fromBehind ? world.arena.size.y + kind.size.y / 2 : -kind.size.y / 2},
                      .velocity = {0, kind.speed},
                      .at = world.clock + (fromBehind ? kSpeederNotice : kTrafficNotice)};
    vehicle.endsAt = timeOfLeaving(vehicle, world.arena);
    return vehicle;
}

/// The first tick from `now` on which two vehicles overlap, while both exist.
std::optional<Tick> timeOfCrash(const Scheduled& a, const Scheduled& b, Tick now) {
    const Box first = boxOf(a, now);
    const Box second = boxOf(b, now);
    const Vec gap = gapBetween(first, second);
    if (gap.x >= kLaneClearance) {
        return std::nullopt;
    }
    if (gap.y < 0) {
        return now;
    }
    const Fixed closing =
        signOf(second.centre.y - first.centre.y) * (a.course.velocity.y - b.course.velocity.y);
    if (closing <= 0) {
        return std::nullopt;
    }
    const Tick when = now + Tick{gap.y / closing + 1};
    return when <= std::min(a.endsAt, b.endsAt) ? std::optional{when} : std::nullopt;
}

/// A crash must be in view and a true overlap, and must not take a vehicle that already has one coming.
bool mayCrash(const World& world, const Scheduled& vehicle, const Scheduled& victim, Tick when) {
    const Box box = boxOf(vehicle, when);
    return box.centre.y > kCrashInset && box.centre.y < world.arena.size.y - kCrashInset &&
           overlap(box, boxOf(victim, when)) && victim.endsAt == timeOfLeaving(victim, world.arena);
}

}  // namespace

void Traffic::planRoutes(const Play& play) {
    const World& world = play.world;
    const int count = std::max(1, (world.arena.size.x + m_plan.stretch / 2) / m_plan.stretch);
    const Fixed width = world.arena.size.x / count;
    const Fixed inset = play.hidden.spawn.mover.size.x / 2;
    m_routes.resize(static_cast<std::size_t>(count));
    Fixed left = 0;
    for (Route& route : m_routes) {
        if (route.empty()) {
            route.push_back({world.clock, left + width / 2});
        }
        while (route.back().at < world.clock + kRouteHorizon) {
            const Stop rested{route.back().at + Tick{play.hidden.random.between(kShortestRest, kLongestRest)},
                              route.back().x};
            const Fixed x = play.hidden.random.between(left + inset, left + width - inset);
            route.push_back(rested);
            route.push_back({rested.at + Tick{std::abs(x - rested.x) / kEscortSpeed + 1}, x});
        }
        while (route[1].at < world.clock) {
            route.pop_front();
        }
        left += width;
    }
}

bool Traffic::blocksAnEscort(const Play& play, const Scheduled& vehicle) const {
    const Vec reach = (play.hidden.spawn.mover.size + vehicle.size) / 2 + Vec{kEscortMargin, kEscortMargin};
    const Fixed row = startingRow(play.world.arena);
    const auto [from, until] =
        std::minmax({timeAtRow(vehicle.course, row - reach.y), timeAtRow(vehicle.course, row + reach.y)});
    const Fixed lane = vehicle.course.origin.x;
    for (const Route& route : m_routes) {
        for (std::size_t leg = 1; leg < route.size() && route[leg - 1].at <= until; ++leg) {
            const Stop& start = route[leg - 1];
            const Stop& end = route[leg];
            const auto placeAt = [&](Tick time) {
                return start.x + (end.x - start.x) * (std::clamp(time, start.at, end.at) - start.at) /
                                     (end.at - start.at);
            };
            const auto [low, high] = std::minmax({placeAt(from), placeAt(until)});
            if (end.at >= from && lane > low - reach.x && lane < high + reach.x) {
                return true;
            }
        }
    }
    return false;
}

bool Traffic::trySending(const Play& play, const VehicleKind& kind) const {
    World& world = play.world;
    const int firstLane = (kind.size.x / 2 + m_plan.laneStep - 1) / m_plan.laneStep;
    const int lane = play.hidden.random.between(firstLane, world.arena.size.x / m_plan.laneStep - firstLane);
    Scheduled vehicle = vehicleOf(world, kind, lane * m_plan.laneStep);
    if (blocksAnEscort(play, vehicle)) {
        return false;
    }
    Scheduled* victim = nullptr;
    bool pileUp = false;
    for (Scheduled& other : world.scheduled) {
        const std::optional<Tick> when =
            isTraffic(other) ? timeOfCrash(vehicle, other, world.clock) : std::nullopt;
        if (when) {
            pileUp = victim != nullptr && *when == vehicle.endsAt;
            victim = &other;
            vehicle.endsAt = *when;
        }
    }
    if (victim != nullptr) {
        if (pileUp || !mayCrash(world, vehicle, *victim, vehicle.endsAt) ||
            !play.hidden.random.chance(kCrashPercent)) {
            return false;
        }
        victim->endsAt = vehicle.endsAt;
    }
    play.addScheduled(vehicle);
    return true;
}

void Traffic::dispatch(const Play& play) {
    const World& world = play.world;
    const std::int64_t price = m_plan.interval.count() * m_plan.stretch * 100;
    const std::int64_t percent =
        100 + (kRushHourPercent - 100) * std::min(world.clock, kRushHourAt) / kRushHourAt;
    // A little credit is kept while the road has no room, so that the average rate holds.
    m_credit = std::min(m_credit + world.arena.size.x * percent, 3 * price);
    if (m_credit < price) {
        return;
    }
    planRoutes(play);
    for (std::size_t attempt = 0; attempt <= m_routes.size() && m_credit >= price; ++attempt) {
        if (m_waiting == nullptr || m_refusals >= kRefusalsPerKind) {
            m_waiting = &drawKind(play.hidden.random, m_plan.kinds);
            m_refusals = 0;
        }
        if (trySending(play, *m_waiting)) {
            m_credit -= price;
            m_waiting = nullptr;
        } else {
            ++m_refusals;
        }
    }
}

void retireScheduled(const Play& play) {
    World& world = play.world;
    const auto ended = [&](const Scheduled& entity) { return entity.endsAt <= world.clock; };
    std::vector<Box> wrecks;
    for (const Scheduled& entity : world.scheduled) {
        if (!ended(entity) || !isTraffic(entity)) {
            continue;
        }
        const Box box = boxOf(entity, world.clock);
        for (const Box& other : wrecks) {
            if (overlap(box, other)) {
                play.report({.kind = EventKind::Explosion, .position = (box.centre + other.centre) / 2});
            }
        }
        wrecks.push_back(box);
    }
    std::erase_if(world.scheduled, ended);
}

}  // namespace snakeway
