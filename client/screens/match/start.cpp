#include "client/screens/match/start.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/watch/replay_screen.hpp"

namespace snakeway {

void joinMatch(Context& context, MatchRequest request) {
    if (request.hosting) {
        request.address = request.hosting->localAddress();
        request.password = request.hosting->password();
    }
    context.open<MatchScreen>(std::move(request));
}

void hostMatch(Context& context, std::optional<Mode> soloMode) {
    if (auto hosting = context.services.host(context.nameOf(0), soloMode)) {
        joinMatch(context, {.solo = soloMode.has_value(), .hosting = std::move(*hosting)});
    } else {
        showProblem(context, tr("Cannot host"), hosting.problem());
    }
}

void watchReplay(Context& context, Replay replay) {
    context.open<ReplayScreen>(std::move(replay));
}

}  // namespace snakeway
