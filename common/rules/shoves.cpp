#include "common/rules/shoves.hpp"

namespace snakeway {
namespace {

constexpr Tick kBlameWindow{45};

/// Each bump is listed for both cars, and reported for the one on the left.
void reportBump(const Play& play, const Shove& shove) {
    const World& world = play.world;
    const Vec own = findById(world.movers, shove.car)->position;
    const Vec other = findById(world.movers, shove.by)->position;
    const auto rested = [&](PlayerId car) { return world.clock >= play.notes(car).shovedUntil; };
    if (std::pair{own.x, own.y} < std::pair{other.x, other.y} && (rested(shove.car) || rested(shove.by))) {
        play.report(
            {.kind = EventKind::Bump, .player = shove.car, .other = shove.by, .position = (own + other) / 2});
    }
}

}  // namespace

void settleJostles(const Play& play, const Jostles& jostles) {
    for (const Shove& shove : jostles.shoves) {
        if (shove.kind == ShoveKind::Bump) {
            reportBump(play, shove);
        }
    }
    const Tick until = play.world.clock + kBlameWindow;
    for (const Shove& shove : jostles.shoves) {
        Notes& notes = play.notes(shove.car);
        // Of several on one tick, none is singled out.
        notes.shovedBy = notes.shovedUntil == until ? kNobody : shove.by;
        notes.shovedUntil = until;
    }
    applyJostles(play.world, jostles);
}

}  // namespace snakeway
