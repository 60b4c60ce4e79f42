// The browsers' side of the web benchmarks. Each command ends with one line of JSON.

#include <cstdio>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/shell/loop/game_loop.hpp"
#include "system/net/address.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"
#include "system/os/system.hpp"
#include "tests/support/web_client.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;
using webtest::WebPlayer;

struct Plan {
    Endpoint server;
    int players = 0;
    int sockets = 0;
    Time length{};
};

void announce(const char* stage) {
    fmt::print("{}\n", stage);
    std::fflush(stdout);
}

/// Steps everyone once each `frame`, until `done`; false if `limit` passes first.
bool play(
    std::list<WebPlayer>& players, Time frame, Time limit,
    const std::function<bool()>& done = [] { return false; }) {
    const Time end = steadyNow() + limit;
    for (Time due = steadyNow(); due < end && !done(); due = std::max(due + frame, steadyNow())) {
        std::this_thread::sleep_for(due - steadyNow());
        std::ranges::for_each(players, &WebPlayer::step);
    }
    return done();
}

void seatAll(std::list<WebPlayer>& players) {
    const auto seated = [](WebPlayer& player) {
        return player.client().stats().snapshots > 0 && !player.client().seats().empty();
    };
    if (!play(players, kTickTime, 30s, [&] { return std::ranges::all_of(players, seated); })) {
        throw std::runtime_error("not everyone got a seat");
    }
}

/// Light clients on a real server. With `stall`, one more goes on sending but reads nothing while they count.
void crowd(const Plan& plan, bool stall) {
    std::list<WebPlayer> players;
    while (std::ssize(players) < plan.players) {
        players.emplace_back(webtest::Route{plan.server}, ClientOptions{.light = true}, plan.sockets);
    }
    std::list<WebPlayer> stalled;
    if (stall) {
        players.emplace_back(webtest::Route{.server = plan.server, .bufferBytes = 2048},
                             ClientOptions{.light = true}, plan.sockets);
    }
    seatAll(players);
    announce("joined");
    play(players, kTickTime, 5s);
    stalled.splice(stalled.end(), players, std::next(players.begin(), plan.players), players.end());

    std::vector<std::uint64_t> counts;
    for (WebPlayer& player : players) {
        counts.push_back(player.client().stats().snapshots);
    }
    announce("counting");
    const Time start = steadyNow();
    play(players, kTickTime, plan.length, [&] {
        std::ranges::for_each(stalled, [](WebPlayer& player) { player.client().update(steadyNow()); });
        return false;
    });
    const double seconds = std::chrono::duration<double>(steadyNow() - start).count();
    std::uint64_t reconnects = 0;
    for (auto count = counts.begin(); WebPlayer & player : players) {
        *count = player.client().stats().snapshots - *count;
        ++count;
        reconnects += player.client().stats().reconnects;
    }
    fmt::print("{{\"seconds\":{},\"reconnects\":{},\"snapshots\":[{}]}}\n", seconds, reconnects,
               fmt::join(counts, ","));
}

/// Whole clients that turn six times a second. The server's core, loop and front run in this process, on
/// `plan.server`'s port.
void lossy(const Plan& plan) {
    ServerSettings settings{.port = plan.server.port};
    settings.options.autoStart = true;
    settings.options.mode = Mode::Snake;
    settings.options.game.seconds = 0;
    const std::unique_ptr<Sockets> sockets = std::move(*Sockets::open(settings));
    ServerHost host;
    Server server(settings.options, freshSecret(), *sockets, host);
    GameLoop loop(server, *sockets, nullptr);

    std::list<WebPlayer> players;
    while (std::ssize(players) < plan.players) {
        players.emplace_back(webtest::Route{plan.server}, ClientOptions{}, plan.sockets);
    }
    seatAll(players);
    play(players, 1ms, 5s);

    bool counting = true;
    int turns = 0;
    std::vector<Time::rep> gaps;
    for (WebPlayer& player : players) {
        player.client().setDriver([&, ticks = 0](const World&, PlayerId) mutable {
            constexpr std::array kRound{Direction::Up, Direction::Right, Direction::Down, Direction::Left};
            const bool turning = counting && ++ticks % 10 == 0;
            turns += turning ? 1 : 0;
            return Input{.turn = turning ? std::optional(kRound.at(ticks / 10 % 4)) : std::nullopt};
        });
        player.client().onSnapshot([&, last = steadyNow()](const World&, std::span<const Event>) mutable {
            const Time before = std::exchange(last, steadyNow());
            if (counting) {
                gaps.push_back((last - before).count());
            }
        });
    }
    play(players, 1ms, plan.length);
    counting = false;
    play(players, 1ms, 2s);
    const auto held = loop.hold();
    fmt::print("{{\"turns_made\":{},\"turns_applied\":{},\"gaps_us\":[{}]}}\n", turns,
               server.counters().turns, fmt::join(gaps, ","));
}

}  // namespace
}  // namespace snakeway

int main(int argc, char** argv) try {
    using namespace snakeway;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 6 || (words[0] != "crowd" && words[0] != "stall" && words[0] != "lossy")) {
        std::fputs("Usage: web_bench crowd|stall|lossy IP PORT PLAYERS SOCKETS SECONDS\n", stderr);
        return kExitUsage;
    }
    static_cast<void>(raiseOpenFileLimit());
    const Plan plan{.server = {.ip = parseIp(words[1]).value().ip,
                               .port = static_cast<std::uint16_t>(std::stoi(words[2]))},
                    .players = std::stoi(words[3]),
                    .sockets = std::stoi(words[4]),
                    .length = std::chrono::seconds(std::stoi(words[5]))};
    words[0] == "lossy" ? lossy(plan) : crowd(plan, words[0] == "stall");
    return kExitDone;
} catch (const std::exception& error) {
    std::fprintf(stderr, "web_bench: %s\n", error.what());
    return snakeway::kExitFailed;
}
