#pragma once

#include <vector>

#include "tests/bench/balance/headless_match.hpp"

// Checks of the rules' promises from outside, which look only at worlds and events.

namespace snakeway {

struct GhostAudit {
    int spawns = 0;
    /// Events in which a ghost took part, and points that a ghost gained.
    int deeds = 0;
    int solidInsideAnother = 0;
    int movedClear = 0;
    int overdue = 0;

    /// Adds what one tick did.
    void watch(const World& before, const World& after, const std::vector<Event>& events);
};

/// Plays matches at the mode's limit, with reckless players who also come and go, until `spawns` are seen.
[[nodiscard]] GhostAudit auditGhosts(Mode mode, int spawns);

/// Whether `car`, at rest, can get through `frames`, the traffic of each tick to come.
///
/// It searches every sequence of a few sideways hops, each played out with the game's own physics,
/// within 480 units of the start. So true proves a way through that a player could drive.
[[nodiscard]] bool hasWayThrough(const World& world, const Mover& car,
                                 const std::vector<std::vector<Scheduled>>& frames);

struct GapAudit {
    int starts = 0;
    int trapped = 0;
    int vehicles = 0;
};

/// Searches from every car's starting place, through the traffic of whole matches.
[[nodiscard]] GapAudit auditGaps(Mode mode, int players, int matches, int seconds);

}  // namespace snakeway
