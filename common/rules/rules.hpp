#pragma once

#include "common/rules/game_settings.hpp"
#include "common/rules/play.hpp"

namespace snakeway {

/// One mode's own rules, for one match. The referee does the rest: placing, respawns, ghosts, lives,
/// the clock and the places.
class Rules {
public:
    virtual ~Rules() = default;

    /// Sets the handling, the spawn plan and whatever else holds for the whole match.
    virtual void setUp(const Play& play) = 0;

    /// Sizes the arena for `crowd` players: at the start, and again when it is outgrown. It never shrinks.
    virtual void layOut(const Play& play, int crowd) = 0;

    /// Takes in a player who enters the match, and says as what species.
    [[nodiscard]] virtual Species enrol(const Play& play, PlayerId player) = 0;

    /// Judges the tick that `advance` has just moved everything through.
    virtual void judge(const Play& play) = 0;

    /// Tops up food, monsters or traffic: before the first tick, and after each.
    virtual void restock(const Play& play) = 0;

    /// Whether the mode ends the match ahead of the clock and of lives.
    [[nodiscard]] virtual bool finished() const { return false; }
};

}  // namespace snakeway
