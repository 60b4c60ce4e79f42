#include <iostream>
#include <thread>

#include "client/app/app.hpp"
#include "client/desktop/platform/platform.hpp"
#include "client/desktop/real_services.hpp"
#include "client/desktop/storage/preference_file.hpp"
#include "client/desktop/storage/replay_folder.hpp"
#include "client/desktop/system_clocks.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/match/start.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/os/clock.hpp"
#include "system/os/system.hpp"
#include "system/program/password.hpp"
#include "system/replays/folder.hpp"

namespace snakeway {
namespace {

/// What the command line asks for, begun before there is a window so that its errors need none.
struct Startup {
    std::optional<MatchRequest> match;
    std::optional<Replay> replay;
    /// Already on standard error.
    std::optional<Problem> failure;
    std::string failureTitle;
};

Preferences firstPreferences() {
    Preferences preferences;
    if (const std::string name = cleanText(loginName(), kMaxNameCharacters); !name.empty()) {
        preferences.names[0] = capitalised(name);
    }
    return preferences;
}

Startup beginStartup(const GameFlags& flags, Services& services, const std::string& name) {
    if (flags.host) {
        auto server = services.host(name, std::nullopt);
        if (!server) {
            return {.failure = server.problem(), .failureTitle = tr("Cannot host")};
        }
        return {MatchRequest{.fromCommandLine = true, .hosting = std::move(*server)}};
    }
    if (flags.replay) {
        auto replay = openReplay(*flags.replay);
        if (!replay) {
            return {.failure = replay.problem(), .failureTitle = tr("Cannot play this replay")};
        }
        return {.replay = std::move(*replay)};
    }
    if (const auto& address = flags.join ? flags.join : flags.spectate) {
        return {MatchRequest{.address = *address, .spectate = !flags.join, .fromCommandLine = true}};
    }
    return {};
}

void finishStartup(Context& context, Startup& startup) {
    if (startup.failure) {
        context.open<FatalErrorScreen>(startup.failureTitle, startup.failure->message);
    } else if (startup.match) {
        joinMatch(context, std::move(*startup.match));
    } else if (startup.replay) {
        watchReplay(context, std::move(*startup.replay));
    }
}

int runToEnd(App& app) {
    // Against deadlines, so that the rate holds however long a frame takes; a late one is not made up for.
    for (Time due = steadyNow(); !app.exitStatus() && !stopRequested();) {
        const Time pace = app.step(steadyNow());
        due = std::max(due + pace, steadyNow());
        std::this_thread::sleep_for(due - steadyNow());
    }
    return app.exitStatus().value_or(kExitDone);
}

int playGame(const GameFlags& flags) {
    catchStopSignals();
    RealServices services(flags);
    PreferenceFile preferences(flags.common.dataFolder, firstPreferences());
    const std::unique_ptr<AudioOutput> speakers = openAudio();

    Startup startup = beginStartup(flags, services, flags.name.value_or(preferences.values().names[0]));
    if (startup.failure) {
        services.report(*startup.failure);
        if (startup.failure->exitStatus == kExitUsage) {
            return kExitUsage;
        }
    }
    const bool fullscreen = flags.fullscreen || preferences.values().fullscreen;
    auto window = openWindow({flags.size, fullscreen, windowIconPath(assetFolder())});
    if (!window) {
        services.report(window.problem());
        return kExitFailed;
    }

    if (flags.host && startup.match) {
        std::cout << "Hosting a match, listening on " << startup.match->hosting->publicAddresses().front()
                  << '\n'
                  << accessText(startup.match->hosting->password()) << '\n'
                  << std::flush;
    }

    const auto start = [&](Context& context) {
        if (services.identityProblem()) {
            context.reportProblem(*services.identityProblem());
        }
        finishStartup(context, startup);
    };
    ReplayFolder replays(flags.common.dataFolder);
    App app({**window, *speakers, services, preferences, replays, kSystemClocks},
            {.assetFolder = assetFolder(), .name = flags.name, .start = start});
    return runToEnd(app);
}

}  // namespace
}  // namespace snakeway

int main(int argc, char** argv) {
    using namespace snakeway;
    prepareProcess();
    try {
        const auto flags = parseGameFlags(argc, argv);
        const int* status = std::get_if<int>(&flags);
        return status != nullptr ? *status : playGame(std::get<GameFlags>(flags));
    } catch (const std::exception& error) {
        RealServices::printProblem({error.what()});
        return kExitFailed;
    }
}
