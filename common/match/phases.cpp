#include "common/match/phases.hpp"

#include <cassert>

#include "common/match/referee.hpp"

namespace snakeway {

void enterPhase(World& world, Phase phase, Tick length) {
    MatchState& match = world.match;
    assert(phase != Phase::Results || match.phase == Phase::Playing);
    match.phase = phase;
    match.phaseEndsAt = length > Tick{} ? world.tick + length : Tick{};
}

void endCountdownIfDue(World& world) {
    const MatchState& match = world.match;
    if (match.phase == Phase::Countdown && !match.paused && match.phaseEndsAt != Tick{} &&
        world.tick + Tick{1} >= match.phaseEndsAt) {
        enterPhase(world, Phase::Playing);
    }
}

bool stepMatch(World& world, Referee& referee, std::vector<Event>& events) {
    endCountdownIfDue(world);
    const bool over = referee.step(world, events);
    if (over) {
        enterPhase(world, Phase::Results);
    }
    return over;
}

}  // namespace snakeway
