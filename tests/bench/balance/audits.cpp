#include "tests/bench/balance/audits.hpp"

#include <map>
#include <optional>

#include "common/modes/modes.hpp"
#include "common/world/car_contacts.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

struct Presence {
    std::int32_t life;
    bool ghost;
    Tick bornAt;
};

std::optional<Presence> presenceOf(const World& world, PlayerId id) {
    if (const Trail* trail = findById(world.trails, id)) {
        return Presence{trail->life, trail->ghost, trail->bornAt};
    }
    const Mover* mover = findById(world.movers, id);
    return mover != nullptr ? std::optional{Presence{mover->life, mover->ghost, mover->bornAt}}
                            : std::nullopt;
}

bool isGhost(const World& world, PlayerId id) {
    const std::optional<Presence> presence = presenceOf(world, id);
    return presence && presence->ghost;
}

bool anyBoxOf(const World& world, PlayerId id, auto&& test) {
    if (const Mover* mover = findById(world.movers, id)) {
        return test(boxOf(*mover));
    }
    bool any = false;
    if (const Trail* trail = findById(world.trails, id)) {
        forEachCell(world.arena, *trail, [&](Cell cell, int /*index*/) { any = any || test(boxOf(cell)); });
    }
    return any;
}

bool insideAnother(const World& world, PlayerId id) {
    return std::ranges::any_of(world.players, [&](const Player& other) {
        return other.id != id && anyBoxOf(world, id, [&](const Box& own) {
                   return anyBoxOf(world, other.id, [&](const Box& box) { return overlap(own, box); });
               });
    });
}

/// The traffic near a car's row on each tick.
std::vector<std::vector<Sweep>> trafficAround(const World& world, const Box& area,
                                              const std::vector<std::vector<Scheduled>>& frames) {
    std::vector<std::vector<Sweep>> near;
    for (const std::vector<Scheduled>& frame : frames) {
        std::vector<Sweep>& sweeps = near.emplace_back();
        for (const Scheduled& entity : frame) {
            const Sweep sweep{boxOf(entity, world.clock + Tick{near.size()}), entity.course.velocity};
            if (isTraffic(entity) && overlap(sweep.bounds(), area)) {
                sweeps.push_back(sweep);
            }
        }
    }
    return near;
}

/// Holds a key for `press` ticks and coasts to rest; nothing if traffic hits it on the way.
std::optional<Mover> hop(const World& world, Mover car, int press,
                         std::span<const std::vector<Sweep>> traffic) {
    int tick = 0;
    for (const std::vector<Sweep>& vehicles : traffic) {
        car.steering.x = static_cast<std::int8_t>(tick++ < std::abs(press) ? signOf(press) * kFullSteer : 0);
        drive(car, world.arena, world.handling, world.clock);
        const Sweep body{boxOf(car).grown(-kForgiveness), car.velocity};
        if (std::ranges::any_of(vehicles, [&](const Sweep& vehicle) { return meet(body, vehicle); })) {
            return std::nullopt;
        }
    }
    return car;
}

}  // namespace

void GhostAudit::watch(const World& before, const World& after, const std::vector<Event>& events) {
    for (const Event& event : events) {
        // Being passed on the ladder is no contact, and a shove can outlast the life of whoever gave it.
        const bool touched = event.kind != EventKind::Overtake && event.cause != DeathCause::Traffic;
        const bool byGhost = event.kind != EventKind::Overtake && isGhost(before, event.player);
        deeds += byGhost || (touched && isGhost(before, event.other)) ? 1 : 0;
    }
    for (const Player& player : after.players) {
        const std::optional<Presence> was = presenceOf(before, player.id);
        const std::optional<Presence> now = presenceOf(after, player.id);
        spawns += !was && now ? 1 : 0;
        overdue += now && now->ghost && after.clock - now->bornAt >= std::chrono::seconds{4} ? 1 : 0;
        if (was && was->ghost) {
            deeds += !now || player.score != findById(before.players, player.id)->score ? 1 : 0;
        }
        if (now && !now->ghost && (!was || was->ghost)) {
            solidInsideAnother += insideAnother(after, player.id) ? 1 : 0;
            movedClear += was && was->life != now->life ? 1 : 0;
        }
    }
}

GhostAudit auditGhosts(Mode mode, int spawns) {
    constexpr Tick kRejoinEvery{6};
    const int players = infoOf(mode).maxPlayers;
    GhostAudit audit;
    for (int seed = 1; audit.spawns < spawns; ++seed) {
        HeadlessMatch match(mode, numberedPlayers(players), {}, seed);
        const Driver driver = recklessDriver(seed);
        World before;
        while (match.playing() && audit.spawns < spawns) {
            if (match.world.clock % kRejoinEvery == Tick{}) {
                const auto id = static_cast<PlayerId>(1 + match.world.clock / kRejoinEvery % players);
                match.leave(id);
                match.join(id);
                ++audit.spawns;
            }
            before = match.world;
            match.step(driver);
            audit.watch(before, match.world, match.events);
        }
    }
    return audit;
}

bool hasWayThrough(const World& world, const Mover& car, const std::vector<std::vector<Scheduled>>& frames) {
    constexpr Fixed kRange = 480 * kUnit;
    constexpr Fixed kResolution = 3 * kUnit;
    const int longest = world.handling.topSpeed / world.handling.acceleration;
    const std::vector<std::vector<Sweep>> traffic =
        trafficAround(world, {car.position, car.size + Vec{4 * kRange, 0}}, frames);
    // Dropping all but one of the places that are nearly the same can lose a way through, never invent one.
    std::map<Fixed, Mover> reachable{{0, car}};
    for (std::span<const std::vector<Sweep>> rest = traffic; !rest.empty() && !reachable.empty();) {
        const auto span = rest.first(std::min<std::size_t>(rest.size(), std::size_t{2} * longest));
        rest = rest.subspan(span.size());
        std::map<Fixed, Mover> next;
        for (const auto& [place, from] : reachable) {
            for (int thirds = -3; thirds <= 3; ++thirds) {
                const std::optional<Mover> to = hop(world, from, longest * thirds / 3, span);
                if (to && std::abs(to->position.x - car.position.x) <= kRange) {
                    next.try_emplace(to->position.x / kResolution, *to);
                }
            }
        }
        reachable = std::move(next);
    }
    return !reachable.empty();
}

GapAudit auditGaps(Mode mode, int players, int matches, int seconds) {
    GapAudit audit;
    for (int seed = 1; seed <= matches; ++seed) {
        HeadlessMatch match(mode, numberedPlayers(players), {.seconds = seconds}, seed);
        const World start = match.world;
        std::vector<std::vector<Scheduled>> frames;
        EntityId newest = 0;
        while (match.playing()) {
            match.step();
            frames.push_back(match.world.scheduled);
            for (const Scheduled& entity : frames.back()) {
                audit.vehicles += entity.id > newest && isTraffic(entity) ? 1 : 0;
                newest = std::max(newest, entity.id);
            }
        }
        for (const Mover& car : start.movers) {
            ++audit.starts;
            audit.trapped += hasWayThrough(start, car, frames) ? 0 : 1;
        }
    }
    return audit;
}

}  // namespace snakeway
