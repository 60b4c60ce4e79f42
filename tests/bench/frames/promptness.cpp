#include <cstdio>
#include <ctime>
#include <thread>

#include <fmt/format.h>

#include "client/app/app.hpp"
#include "client/desktop/platform/platform.hpp"
#include "client/desktop/real_services.hpp"
#include "client/desktop/storage/preference_file.hpp"
#include "client/desktop/storage/replay_folder.hpp"
#include "client/desktop/system_clocks.hpp"
#include "client/screens/match/start.hpp"
#include "system/os/clock.hpp"
#include "tests/bench/frames/measures.hpp"
#include "tests/e2e/harness/programs.hpp"

namespace snakeway::bench {
namespace {

using namespace std::chrono_literals;

constexpr int kTrials = 7;

/// The game as its program puts it together.
struct RealGame {
    RealGame(Window& window, const std::string& dataFolder)
        : services({.common = {dataFolder, DiscoveryScope::Loopback}}),
          preferences(dataFolder, {}),
          replays(dataFolder),
          app({window, *speakers, services, preferences, replays, kSystemClocks},
              {.assetFolder = assetFolder(), .start = [this](Context& loaded) { context = &loaded; }}) {}

    /// Until a frame with this control has been shown.
    void runUntil(const std::string& control) {
        for (const Time giveUp = steadyNow() + 20s; steadyNow() < giveUp;) {
            const Time began = steadyNow();
            const Time pace = app.step(began);
            if (std::ranges::count(app.ui().controls(), control, &Control::id) > 0) {
                return;
            }
            std::this_thread::sleep_for(began + pace - steadyNow());
        }
        throw std::runtime_error("the game never showed " + control);
    }

    std::unique_ptr<AudioOutput> speakers = openAudio();
    RealServices services;
    PreferenceFile preferences;
    Context* context = nullptr;
    ReplayFolder replays;
    App app;
};

void printTrials(std::string_view what, const std::function<Time()>& trial) {
    std::array<Time, kTrials> times{};
    std::ranges::generate(times, trial);
    std::ranges::sort(times);
    fmt::print("{:<42} {:>6} ms, the median of {}; slowest {}\n", what, times[kTrials / 2] / 1ms, kTrials,
               times.back() / 1ms);
}

void printIdleShare(std::string_view what, const e2e::Process& game) {
    constexpr auto kSpan = 5s;
    clockid_t clock{};
    clock_getcpuclockid(game.id(), &clock);
    const auto used = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    std::this_thread::sleep_for(3s);
    const auto before = used();
    std::this_thread::sleep_for(kSpan);
    fmt::print("  {:<40} {:>6.1f}\n", what, 100. * (used() - before) / kSpan);
}

}  // namespace

void measureJoin(Window& window) {
    const e2e::TestServer server({"--auto-start", "--bots", "16"});
    const e2e::Pipe keepsItRunning(server.address(), {"--spectate"});
    printTrials("Join to first frame", [&] {
        const e2e::TempFolder folder;
        RealGame game(window, folder.path());
        game.runUntil("quit");
        const Time began = game.context->now = steadyNow();
        joinMatch(*game.context, {.address = server.address()});
        game.runUntil("menu");
        return steadyNow() - began;
    });
}

void measureLaunch(const char* self) {
    printTrials("Launch to menu", [self] {
        const e2e::TempFolder folder;
        const Time began = steadyNow();
        e2e::Process game({self, std::string(kMenuFlag), folder.path()});
        game.waitForLine("menu");
        return steadyNow() - began;
    });
}

void showMenuOnce(Window& window, const std::string& dataFolder) {
    RealGame game(window, dataFolder);
    game.runUntil("quit");
    std::puts("menu");
    std::fflush(stdout);
}

void measureIdle() {
    fmt::print("Left alone, in percent of a core\n");
    const e2e::TempFolder folder;
    printIdleShare("menu", e2e::Process(e2e::program("snakeway", folder.path(), {})));

    const e2e::TestServer server({"--bots", "16"});
    const e2e::Process game(e2e::program("snakeway", folder.path(), {"--join", server.address()}));
    printIdleShare("lobby", game);
    server.ctl("restart");
    e2e::run({"xdotool", "search", "--name", "^Snakeway$", "windowunmap"});
    printIdleShare("minimised in a match", game);
}

}  // namespace snakeway::bench
