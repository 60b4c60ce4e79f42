#pragma once

#include "common/world/event.hpp"

namespace snakeway {

// The one owner of MatchState::phase: nothing else assigns it, which scripts/lint checks.

class Referee;

/// Play has begun and not ended. That includes the countdown after a pause.
[[nodiscard]] inline bool isMidMatch(const World& world) {
    return world.match.phase == Phase::Playing ||
           (world.match.phase == Phase::Countdown && world.clock > Tick{});
}

/// Begins a phase that is to last for `length`, or with none until something ends it.
void enterPhase(World& world, Phase phase, Tick length = {});

/// Before `advance`: begins play if the coming tick ends a countdown. Prediction shares it with the server.
void endCountdownIfDue(World& world);

/// One tick of a match, in any phase. True on the tick on which play ends and the results begin.
bool stepMatch(World& world, Referee& referee, std::vector<Event>& events);

/// A lower-case word for scripts.
[[nodiscard]] constexpr const char* phaseName(Phase phase) {
    switch (phase) {
    case Phase::Lobby: return "lobby";
    case Phase::Countdown: return "countdown";
    case Phase::Playing: return "playing";
    case Phase::Results: return "results";
    }
    return "unknown";
}

}  // namespace snakeway
