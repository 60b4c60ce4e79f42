#include "client/screens/lobby/between_matches.hpp"

#include "client/screens/mode_cards.hpp"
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

    const MatchState& state = match.world().match;
    if (state.held && state.phase == Phase::Results && match.hosting() != nullptr) {
        // By way of the lobby, because a restart would play this round again.
        return {"ready", std::move(label), [&match] {
                    match.perform(host::ToLobby{});
                    match.perform(host::Restart{});
                }};
    }
    // Once all are ready the match is as good as started, and one Enter too many must not undo that.
    const bool settled =
        !state.held && !state.paused && std::ranges::none_of(match.world().players, isHoldingUp);
    return {.id = "ready",
            .label = ready ? tr("Ready!") : std::move(label),
            .action = [&match, wanted = !ready || settled] { match.client().setReady(wanted); },

            .chosen = ready};
}

std::string waitingText(const World& world) {
    const MatchState& match = world.match;
    const auto people = std::ranges::count_if(world.players, isPresent);
    const auto ready = people - std::ranges::count_if(world.players, isHoldingUp);
    if (match.paused) {
        return tr("The host has called a break");
    }
    if (match.held) {
        return tr("Starts when the host says");
    }
    if (match.phaseEndsAt == Tick{}) {
        return people == 0   ? tr("Waiting for players")
               : people == 1 ? tr("Starts when ready")
                             : tr("Starts when all are ready");
    }
    const int seconds = secondsUntil(match.phaseEndsAt, world.tick);
    return dotted({match.phase == Phase::Lobby        ? tr("Starts in {0} s", seconds)
                   : match.cupRound < match.cupRounds ? tr("Next round in {0} s", seconds)
                                                      : tr("Moving on in {0} s", seconds),
                   ready > 0 ? tr("{0}/{1} ready", ready, people) : ""});
}

Button seatButton(LiveMatch& match) {
    return {"seat", match.spectating() ? tr("Play") : tr("Watch"),
            [&match] { match.setSpectating(!match.spectating()); }};
}

bool offersVote(const LiveMatch& match) {
    const MatchState& state = match.world().match;
    return match.self() != nullptr && state.phase == Phase::Lobby && !state.modeLocked;
}

void layoutVote(Ui& ui, Rect area, LiveMatch& match) {
    const World& world = match.world();
    const Player* self = match.self();
    const auto votesFor = [&](Mode mode) {
        const auto votes = std::ranges::count_if(
            world.players, [mode](const Player& player) { return player.voted && player.vote == mode; });
        if (!crowdFits(world.match, mode)) {
            return tr("players|Max {0}", infoOf(mode).maxPlayers);
        }
        return votes > 0 ? std::to_string(votes) : "";
    };

    caption(ui, tr("VOTE FOR THE MODE"), area);
    modeButtons(ui, area,
                {[&match](Mode mode) { match.client().vote(mode); },
                 self->voted ? std::optional(self->vote) : std::nullopt, votesFor,
                 [&](Mode mode) { return crowdFits(world.match, mode); }});
}

}  // namespace snakeway
