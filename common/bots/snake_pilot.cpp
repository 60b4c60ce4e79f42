#include "common/bots/snake_pilot.hpp"

#include <limits>
#include <tuple>

#include "common/world/motion.hpp"

namespace snakeway {
namespace {

/// The cells that one search may visit. It shrinks in a larger crowd, which bounds the work of a tick.
constexpr std::size_t kSearchBudget = 700;
constexpr std::size_t kFullBudgetCrowd = 40;
constexpr PlayerId kSeveral = -1;
constexpr int kUnreachable = 10'000;
/// Traffic further off in time than this will be planned for later.
constexpr int kTrafficSteps = 14;
/// The most of its body, in steps, that a careful snake keeps out of traffic's way.
constexpr int kGuardedCells = 9;
/// A careful snake takes this many cells in front of a rival's head as already its body.
constexpr int kClaimedCells = 3;
/// Room wanted beyond the snake's own length, and twice that length.
constexpr int kSpareRoom = 24;
/// In steps: the detour that a snake accepts to be careful.
constexpr int kCarefulDetour = 10;

std::size_t searchBudget(const World& world) {
    return kSearchBudget * kFullBudgetCrowd / std::max(world.trails.size(), kFullBudgetCrowd);
}

int stepsBetween(const Arena& arena, Cell from, Cell to) {
    const Cell board = boardOf(arena);
    const auto along = [&](int gap, int side) {
        return arena.wrap ? std::min(gap, std::abs(side - gap)) : gap;
    };
    return along(std::abs(from.x - to.x), board.x) + along(std::abs(from.y - to.y), board.y);
}

/// Whether a snake that would win or draw a head-on could enter `cell` on the next step too.
bool contested(const World& world, const Trail& trail, Cell cell) {
    return std::ranges::any_of(world.trails, [&](const Trail& rival) {
        return rival.length >= trail.length && rival.id != trail.id && !rival.ghost &&
               stepsBetween(world.arena, rival.head, cell) == 1;
    });
}

}  // namespace

struct SnakePilot::Trip {
    const World& world;
    const Road& road;
    const Trail& trail;
    Cell goal;
    int wantedRoom = 0;
    /// The time until the next step.
    Tick wait{};
    /// The shortest that a step may take.
    Tick quickest{};
    /// For how many steps traffic must stay off a cell once the head enters it.
    int stay = 0;
    bool respectsClaims = false;
    /// Barriers to keep away from, with cargo aboard.
    std::vector<const Scheduled*> barriers;

    /// All that a thing covers from the start of `step` until `steps` steps later.
    [[nodiscard]] Box during(const Box& box, Vec velocity, int step, int steps) const {
        const auto from = static_cast<Fixed>((wait + quickest * (step - 1)).count());
        const auto until = static_cast<Fixed>((wait + world.handling.beat * (step - 1 + steps)).count());
        return Box{box.centre + velocity * from, box.size}.stretched(velocity * (until - from));
    }

    [[nodiscard]] bool meetsTraffic(Cell cell, int step) const {
        const Box box = boxOf(cell).grown(kUnit - kForgiveness);
        const auto hits = [&](const Vehicle& vehicle) {
            return overlap(box, during(vehicle.sweep.box, vehicle.sweep.motion, step, stay));
        };
        const auto spills = [&](const Scheduled* barrier) {
            return overlap(box, during({barrier->course.positionAt(world.clock), {barrier->size.x, 0}},
                                       barrier->course.velocity, step, 2));
        };
        return std::ranges::any_of(road.lanesOf(box), hits) || std::ranges::any_of(barriers, spills);
    }
};

void SnakePilot::survey(const World& world) {
    constexpr int kNever = std::numeric_limits<std::uint16_t>::max();
    m_grid.survey(world);
    m_board = m_grid.size();
    m_opensAt.assign(m_grid.indexOf({0, m_board.y}), 0);
    m_claimedBy.assign(m_opensAt.size(), kNobody);
    m_reachedBy.resize(m_opensAt.size());
    for (const Trail& trail : world.trails) {
        claimPathOf(world.arena, trail);
        forEachCell(world.arena, trail, [&](Cell cell, int index) {
            if (!trail.ghost && onBoard(m_board, cell)) {
                m_opensAt[m_grid.indexOf(cell)] =
                    static_cast<std::uint16_t>(std::min(trail.length + trail.growth - index, kNever));
            }
        });
    }
}

void SnakePilot::claimPathOf(const Arena& arena, const Trail& trail) {
    Cell cell = trail.head;
    for (int step = 0; step < kClaimedCells && !trail.ghost; ++step) {
        cell = stepFrom(cell, trail.heading, m_board, arena.wrap);
        if (!m_grid.at(cell).open()) {
            return;
        }
        std::int16_t& claimant = m_claimedBy[m_grid.indexOf(cell)];
        claimant = static_cast<std::int16_t>(claimant == kNobody ? trail.id : kSeveral);
    }
}

bool SnakePilot::passable(const Trip& trip, Cell cell, int step) const {
    if (m_grid.at(cell).wall) {
        return false;
    }
    // After the first step any snake may have eaten, which holds its tail back by one.
    const int opensAt = m_opensAt[m_grid.indexOf(cell)];
    const PlayerId claimant =
        trip.respectsClaims && cell != trip.goal ? m_claimedBy[m_grid.indexOf(cell)] : kNobody;
    if (opensAt > std::max(1, step - 1) || (claimant != kNobody && claimant != trip.trail.id)) {
        return false;
    }
    return trip.world.scheduled.empty() || step > kTrafficSteps || !trip.meetsTraffic(cell, step);
}

// Breadth first, so that a cell's depth is the step on which the head could be there.
SnakePilot::Prospect SnakePilot::explore(const Trip& trip, Cell first) {
    const Arena& arena = trip.world.arena;
    Prospect prospect{.distance = kUnreachable + stepsBetween(arena, first, trip.goal)};
    if (!passable(trip, first, 1)) {
        return prospect;
    }
    ++m_searches;
    m_queue.assign(1, first);
    m_reachedBy[m_grid.indexOf(first)] = m_searches;
    const std::size_t budget = searchBudget(trip.world);
    bool arrived = false;
    std::size_t done = 0;
    int step = 1;
    for (; done < m_queue.size() && done < budget && (!arrived || prospect.room < trip.wantedRoom); ++step) {
        for (const std::size_t end = m_queue.size(); done < end; ++done) {
            const Cell cell = m_queue[done];
            if (cell == trip.goal) {
                arrived = true;
                prospect.distance = step;
            }
            // Whoever reaches the track of its own tail can follow it for ever.
            const bool ownTrack = m_grid.at(cell).body == trip.trail.id && trip.world.scheduled.empty();
            prospect.room = ownTrack ? trip.wantedRoom : std::min(prospect.room + 1, trip.wantedRoom);
            for (const Direction direction : kDirections) {
                const Cell next = stepFrom(cell, direction, m_board, arena.wrap);
                if (onBoard(m_board, next) && m_reachedBy[m_grid.indexOf(next)] != m_searches &&
                    passable(trip, next, step + 1)) {
                    m_reachedBy[m_grid.indexOf(next)] = m_searches;
                    m_queue.push_back(next);
                }
            }
        }
    }
    for (; !arrived && done < m_queue.size(); ++done) {
        prospect.distance = std::min(prospect.distance, step + stepsBetween(arena, m_queue[done], trip.goal));
    }
    return prospect;
}

Direction SnakePilot::steer(const World& world, const Road& road, const Trail& trail, const Goal& goal,
                            const Skill& skill, Random& random) {
    const Tick beat = world.handling.beat;
    const Trip bold{.world = world,
                    .road = road,
                    .trail = trail,
                    .goal = cellAt(keptInside({goal.target, inCells({1, 1})}, world.arena.size)),
                    .wantedRoom = std::min({2 * trail.length + kSpareRoom, skill.roomLimit,
                                            static_cast<int>(searchBudget(world))}),
                    .wait = strideOf(world, trail).ends - world.clock,
                    .quickest = goal.urgent || trail.boosting ? beat / 2 : beat,
                    .stay = 2};
    Trip careful = bold;
    const bool laden = seekerOf(world, trail).cargo > 0;
    careful.respectsClaims = skill.mindsRivals;
    careful.stay = skill.mindsRivals && laden ? std::min(trail.length, kGuardedCells) : bold.stay;
    for (const Scheduled& piece : world.scheduled) {
        if (isBarrier(piece) && laden) {
            careful.barriers.push_back(&piece);
        }
    }

    // A bot with cargo never meanders while a gate is on the road.
    const bool meanders = careful.barriers.empty() && random.chance(skill.meander);
    Direction best = trail.heading;
    std::tuple<int, bool, int, int> bestFaults{std::numeric_limits<int>::max(), true, 0, 0};
    for (const Direction direction : kDirections) {
        if (direction == opposite(trail.heading)) {
            continue;
        }
        const Cell first = stepFrom(trail.head, direction, m_board, world.arena.wrap);
        Prospect prospect = explore(bold, first);
        if (laden || skill.mindsRivals) {
            const Prospect safer = explore(careful, first);
            const int rash = prospect.distance + kCarefulDetour;
            prospect.distance =
                safer.room < careful.wantedRoom ? rash + kCarefulDetour : std::min(safer.distance, rash);
        }
        // Going straight looks purposeful, but always doing so could circle an unreachable goal for ever.
        const int tieBreak =
            direction == trail.heading && prospect.distance < kUnreachable ? 0 : 1 + random.below(4);
        const std::tuple faults{-prospect.room, skill.mindsRivals && contested(world, trail, first),
                                meanders ? 0 : prospect.distance, tieBreak};
        if (faults < bestFaults) {
            bestFaults = faults;
            best = direction;
        }
    }
    return best;
}

}  // namespace snakeway
