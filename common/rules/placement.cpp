#include "common/rules/placement.hpp"

#include <limits>

#include "common/rules/lifecycle.hpp"

namespace snakeway {
namespace {

/// A snake faces the longest free run, counted up to here.
constexpr int kLongRunway = 12;
/// A ghost does not turn solid just in front of traffic.
constexpr Tick kSolidWarning{15};

std::int32_t nextLife(const Play& play, PlayerId player) {
    std::int32_t& life = play.historyOf(player).lastLife;
    life = std::max(life + 1, lifeFromTick(play.world));
    return life;
}

Trail straightSnake(Cell head, Direction heading, const SpawnPlan& spawn) {
    Trail trail{.head = head, .length = spawn.snakeLength, .growth = spawn.snakeGrowth, .heading = heading};
    for (int step = 1; step < trail.length; ++step) {
        trail.steps.pushNewest(heading);
    }
    return trail;
}

}  // namespace

Placement::Placement(const Play& play) : m_play(play), m_onGrid(play.hidden.spawn.snakeLength > 0) {
    if (m_onGrid) {
        play.hidden.grid.survey(play.world);
    }
}

bool Placement::clearOfVehicles(const Box& box, PlayerId self, Tick warning) const {
    const World& world = m_play.world;
    const auto moverInTheWay = [&](const Mover& mover) {
        return mover.id != self && !isMonster(mover) && overlap(box, boxOf(mover));
    };
    const auto trafficInTheWay = [&](const Scheduled& entity) {
        const Vec travel = entity.course.velocity * static_cast<Fixed>(warning.count());
        return isTraffic(entity) && overlap(box, boxOf(entity, world.clock).stretched(travel));
    };
    return std::ranges::none_of(world.movers, moverInTheWay) &&
           std::ranges::none_of(world.scheduled, trafficInTheWay);
}

bool Placement::clearOfCells(const Box& box) const {
    if (!m_onGrid) {
        return true;
    }
    const Cell first = cellAt(box.centre - box.size / 2);
    const Cell last = cellAt(box.centre + box.size / 2 - Vec{1, 1});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (!m_play.hidden.grid.at({x, y}).open()) {
                return false;
            }
        }
    }
    return true;
}

int Placement::freeRun(Cell from, Direction direction, int limit, Tick warning) const {
    int run = 0;
    while (run < limit && m_play.hidden.grid.at(from).open() &&
           clearOfVehicles(boxOf(from), kNobody, warning)) {
        from = neighbour(from, direction);
        ++run;
    }
    return run;
}

std::optional<Direction> Placement::headingFrom(Cell head, const Clearance& clearance) const {
    const int length = m_play.hidden.spawn.snakeLength;
    std::optional<Direction> best;
    int bestRun = clearance.runway - 1;
    for (const Direction heading : m_play.hidden.spawn.headings) {
        if (freeRun(head, opposite(heading), length, clearance.warning) < length) {
            continue;
        }
        const int run = freeRun(neighbour(head, heading), heading, kLongRunway, clearance.warning);
        if (run > bestRun) {
            best = heading;
            bestRun = run;
        }
    }
    return best;
}

bool Placement::fits(Species species, Vec spot, const Clearance& clearance) const {
    if (species == Species::Snake) {
        const Cell head = cellAt(spot);
        return clearOfCells(boxOf(head).grown(clearance.margin)) && headingFrom(head, clearance);
    }
    const Box box{spot, m_play.hidden.spawn.mover.size};
    return keptInside(box, m_play.world.arena.size) == spot && clearOfCells(box) &&
           clearOfVehicles(box.grown(clearance.margin), kNobody, clearance.warning);
}

std::optional<Vec> Placement::nearestFit(Species species, Vec wish, const Clearance& clearance) const {
    const Cell board = boardOf(m_play.world.arena);
    // Nothing fits off the board, where most of a wide ring lies.
    const Cell from = cellAt(wish);
    for (int ring = 0; ring <= std::min(clearance.reach, std::max(board.x, board.y)); ++ring) {
        for (int y = std::max(-ring, -from.y - 1); y <= std::min(ring, board.y - from.y); ++y) {
            const int stride = std::abs(y) == ring ? 1 : 2 * ring;
            for (int x = -ring; x <= ring; x += stride) {
                const Vec spot = wish + inCells({x, y});
                const bool hopeless =
                    species == Species::Snake && !m_play.hidden.grid.at(cellAt(spot)).open();
                if (!hopeless && fits(species, spot, clearance)) {
                    return spot;
                }
            }
        }
    }
    return std::nullopt;
}

void Placement::place(PlayerId player, Vec wish, bool ghost) {
    assert(!onField(m_play.world, player));
    constexpr Clearance kRoomy{.runway = 5, .margin = 6 * kUnit, .warning = Tick{60}, .reach = 12};
    constexpr Clearance kTight{
        .runway = 1, .warning = kSolidWarning, .reach = std::numeric_limits<int>::max()};
    World& world = m_play.world;
    const SpawnPlan& spawn = m_play.hidden.spawn;
    const Species species = m_play.player(player).species;
    // Far enough in for a straight snake to lie on the board even if no spot is clear.
    const int span = 2 * spawn.snakeLength - 1;
    wish = keptInside({wish, species == Species::Snake ? inCells({span, span}) : spawn.mover.size},
                      world.arena.size);

    const std::optional<Vec> roomy = nearestFit(species, wish, kRoomy);
    const std::optional<Vec> found = roomy ? roomy : nearestFit(species, wish, kTight);
    const Vec spot = found.value_or(wish);
    const auto enter = [&](auto& list, auto entity) -> auto& {
        entity.id = player;
        entity.life = nextLife(m_play, player);
        entity.ghost = ghost || !found;
        entity.bornAt = world.clock;
        return insertById(list, std::move(entity));
    };
    if (species == Species::Snake) {
        const Direction heading =
            headingFrom(cellAt(spot), roomy ? kRoomy : kTight).value_or(Direction::Right);
        m_play.hidden.grid.add(world.arena, enter(world.trails, straightSnake(cellAt(spot), heading, spawn)));
    } else {
        enter(world.movers, spawn.mover).position = spot;
    }
}

bool Placement::isClear(PlayerId player) const {
    const World& world = m_play.world;
    if (const Mover* mover = findById(world.movers, player)) {
        return clearOfCells(boxOf(*mover)) && clearOfVehicles(boxOf(*mover), player, kSolidWarning);
    }
    bool clear = true;
    forEachCell(world.arena, getById(world.trails, player), [&](Cell cell, int /*index*/) {
        const Tile tile = m_play.hidden.grid.at(cell);
        clear =
            clear && !tile.wall && tile.covers == 1 && clearOfVehicles(boxOf(cell), player, kSolidWarning);
    });
    return clear;
}

std::int32_t lifeFromTick(const World& world) {
    constexpr std::int64_t kLives = 1'000'000'000;
    return static_cast<std::int32_t>(world.tick.count() % kLives) + 1;
}

Vec startingPoint(const Play& play, int index, int count) {
    assert(index >= 0 && index < count);
    const Arena& arena = play.world.arena;
    const auto share = [](Fixed length, int slot, int slots) {
        return length / slots * slot + length / slots / 2;
    };
    if (play.hidden.spawn.inARow) {
        return {share(arena.size.x, index, count), startingRow(arena)};
    }
    const int columns = static_cast<int>(squareRoot(count - 1)) + 1;
    const int rows = (count + columns - 1) / columns;
    const Fixed setBack = arena.size.x / columns * play.hidden.spawn.leftOfCentre / 100;
    return {share(arena.size.x, index % columns, columns) - setBack,
            share(arena.size.y, index / columns, rows)};
}

Vec randomPoint(const Play& play, Vec margin) {
    const Vec size = play.world.arena.size;
    const Fixed x = play.hidden.random.between(margin.x, size.x - margin.x);
    return {x, play.hidden.random.between(margin.y, size.y - margin.y)};
}

}  // namespace snakeway
