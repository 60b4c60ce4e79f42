#include "common/modes/highway/gates.hpp"

#include "common/modes/highway/cargo.hpp"
#include "common/modes/highway/tuning.hpp"

namespace snakeway::highway {
namespace {

/// From just out of sight to its line reaching the bottom.
constexpr Fixed kGateTravel = kRows * kCellSize + kCellSize / 2;
constexpr Tick kGateLead = Tick{kGateTravel / kScroll} + kGateNotice;
/// In a heat too short for the usual notice, the gate comes faster and gives this much.
constexpr Tick kShortestNotice{31};

void buildGate(const Play& play, Tick leavesAt, int payout) {
    const World& world = play.world;
    const Tick sweepTime = leavesAt - world.clock - kShortestNotice;
    if (sweepTime <= kShortestNotice) {
        return;
    }
    const Fixed speed = std::max(kScroll, static_cast<Fixed>(kGateTravel / sweepTime.count()) + 1);
    int built = 0;
    const auto extendTo = [&](int column, bool open) {
        play.addScheduled(
            {.look = open ? Look::GateOpening : Look::GateBarrier,
             .size = inCells({column - built, 1}),
             .course = {{(built + column) * kCellSize / 2, world.arena.size.y}, {0, speed}, leavesAt},
             .endsAt = leavesAt + Tick{1},
             .payout = open ? payout : 0,
             .effect = Effect::Toll});
        built = column;
    };
    const int columns = boardOf(world.arena).x;
    const int openings = std::max(1, columns / kColumnsPerOpening);
    const int usable = columns - 2 * kGateShoulder;
    for (int index = 0; index < openings; ++index) {
        const int first = std::max(built + 1, kGateShoulder + usable * index / openings);
        const int last = kGateShoulder + usable * (index + 1) / openings - kOpeningColumns;
        extendTo(play.hidden.random.between(first, last), false);
        extendTo(built + kOpeningColumns, true);
    }
    extendTo(columns, false);
}

Vec placeOf(const World& world, PlayerId player) {
    const Trail* trail = findById(world.trails, player);
    return trail != nullptr ? sweepOf(world, *trail).box.centre : getById(world.movers, player).position;
}

void cross(const Play& play, PlayerId player, Vec place, int payout) {
    const int cargo = cargoOf(play.world, player);
    if (cargo == 0) {
        return;
    }
    if (payout > 0) {
        unload(play.world, player);
        play.player(player).score += cargo * payout;
        play.report({.kind = EventKind::Bank, .player = player, .amount = cargo * payout, .position = place});
    } else {
        spillAll(play, player);
        play.report({.kind = EventKind::Spill, .player = player, .amount = cargo, .position = place});
    }
}

}  // namespace

void GateSchedule::beginHeat(const World& world) {
    const Tick endsAt = world.match.playEndsAt;
    if (endsAt == Tick{}) {
        m_nextLeavesAt = world.clock + kGateInterval;
        return;
    }
    const auto earlierGates = std::max(Tick{}, endsAt - world.clock - kGateLead) / kGateInterval;
    m_nextLeavesAt = endsAt - earlierGates * kGateInterval;
}

void GateSchedule::dispatch(const Play& play) {
    const Tick endsAt = play.world.match.playEndsAt;
    if (play.world.clock + kGateLead >= m_nextLeavesAt && (endsAt == Tick{} || m_nextLeavesAt <= endsAt)) {
        buildGate(play, m_nextLeavesAt, m_nextLeavesAt == endsAt ? kLastGatePayout : 1);
        m_nextLeavesAt += kGateInterval;
    }
}

void judgeGates(const Play& play, const std::vector<Body>& bodies) {
    const World& world = play.world;
    std::vector<const Scheduled*> pieces;
    for (const Scheduled& entity : world.scheduled) {
        if (entity.effect == Effect::Toll) {
            pieces.push_back(&entity);
        }
    }
    for (const Body& body : bodies) {
        const Vec place = placeOf(world, body.player);
        for (const Scheduled* piece : pieces) {
            const Vec line = piece->course.positionAt(world.clock);
            const bool crossed =
                (body.sweep.start().y > line.y - piece->course.velocity.y) != (place.y > line.y);
            if (crossed && place.x >= line.x - piece->size.x / 2 && place.x < line.x + piece->size.x / 2) {
                cross(play, body.player, place, piece->payout);
            }
        }
    }
}

}  // namespace snakeway::highway
