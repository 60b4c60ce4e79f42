#include "client/screens/lobby/intermission.hpp"

#include <fmt/format.h>

#include "client/ui/wording.hpp"
#include "common/modes/modes.hpp"

namespace snakeway {
namespace {

bool isHoldingUp(const Player& player) {
    return isPresent(player) && !player.ready;
}

}  // namespace

bool isPresent(const Player& player) {
    return !player.bot && !player.away;
}

bool cupHasEveryMode(const MatchState& match) {
    return match.cupRounds == kModeCount;
}

Button readyButton(LiveMatch& match, std::string label) {
    const bool ready = match.self()->ready;
    // Once all are ready the match is as good as started, and one Enter too many must not undo that.
    const bool settled = std::ranges::none_of(match.world().players, isHoldingUp);
    return {.label = ready ? "Ready!" : std::move(label),
            .action = [&match, wanted = !ready || settled] { match.client().setReady(wanted); },
            .id = "Ready",
            .chosen = ready};
}

std::string waitingText(const World& world) {
    const MatchState& match = world.match;
    const auto people = std::ranges::count_if(world.players, isPresent);
    const auto ready = people - std::ranges::count_if(world.players, isHoldingUp);
    if (match.phaseEndsAt == Tick{}) {
        return people == 0   ? "Waiting for players"
               : people == 1 ? "Starts when ready"
                             : "Starts when all are ready";
    }
    const std::string_view what = match.phase == Phase::Lobby        ? "Starts"
                                  : match.cupRound < match.cupRounds ? "Next round"
                                                                     : "Moving on";
    const std::string when = fmt::format("{} in {} s", what, secondsUntil(match.phaseEndsAt, world.tick));
    return ready > 0 ? fmt::format("{}  ·  {}/{} ready", when, ready, people) : when;
}

Button seatButton(LiveMatch& match) {
    return {.label = match.spectating() ? "Play" : "Watch",
            .action = [&match] { match.setSpectating(!match.spectating()); },
            .id = "Seat"};
}

}  // namespace snakeway
