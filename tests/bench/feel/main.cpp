// Measures, in virtual time, how the game feels over three links. docs/performance.md has the results.

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fmt/format.h>

#include "common/modes/modes.hpp"
#include "tests/support/feel.hpp"

namespace {

using namespace snakeway;
using namespace snakeway::testing;

std::string share(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? "none"
                      : fmt::format("{:.2f}% of {}",
                                    100.0 * static_cast<double>(part) / static_cast<double>(whole), whole);
}

double milliseconds(Time time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

void reportMatches(const LinkQuality& link, std::uint64_t firstSeed, std::uint64_t matches, int seconds) {
    for (const ModeInfo& info : allModes()) {
        Feel feel;
        for (std::uint64_t seed = firstSeed; seed < firstSeed + matches; ++seed) {
            measureFeel(info.mode, link, seed, seconds, feel);
        }
        fmt::print(
            "{}\n  own input not in the next frame {} of {}; others shown within {:.0f} ms; starved frames "
            "{}\n",
            info.name, feel.changesShownLate, feel.changes, milliseconds(feel.slowestOthers),
            share(feel.starvedFrames, feel.frames));
        fmt::print("  turns lost {} of {}; late inputs {}; corrected ticks {}\n",
                   feel.turns - feel.turnsApplied, feel.turns, share(feel.lateInputs, feel.inputs),
                   share(feel.corrections, feel.predictedTicks));
        fmt::print(
            "  deaths shown as misses {}, and {} after a rival's turn; disconnects {}; wrong worlds {}\n",
            share(feel.deathsShownAsMisses, feel.deaths), feel.missesAfterRivalsTurn, feel.disconnects,
            feel.wrongWorlds);
    }
}

void reportLateJoins(std::uint64_t firstSeed, std::uint64_t matches) {
    std::vector<Time> times;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + matches; ++seed) {
        times.push_back(measureLateJoin(kAwfulLink, seed));
    }
    std::ranges::sort(times);
    fmt::print("late join to 256 snakes: median {:.0f} ms, slowest {:.0f} ms\n",
               milliseconds(times[times.size() / 2]), milliseconds(times.back()));
}

}  // namespace

int main(int count, char** arguments) {
    const auto number = [&](int index, long fallback) {
        return index < count ? std::strtol(arguments[index], nullptr, 10) : fallback;
    };
    const std::string_view what = count > 1 ? arguments[1] : "";
    const long matches = number(2, 100);
    const long seconds = number(3, 60);
    const auto seed = static_cast<std::uint64_t>(number(4, 1));
    if (matches < 1 || seconds < 1 ||
        (what != "cable" && what != "wifi" && what != "awful" && what != "late-join")) {
        fmt::print(stderr,
                   "usage: snakeway-feel cable|wifi|awful|late-join [MATCHES [SECONDS [FIRST_SEED]]]\n");
        return 2;
    }
    if (what == "late-join") {
        reportLateJoins(seed, static_cast<std::uint64_t>(matches));
    } else {
        const LinkQuality& link = what == "cable" ? kCable : what == "wifi" ? kWeakWifi : kAwfulLink;
        reportMatches(link, seed, static_cast<std::uint64_t>(matches), static_cast<int>(seconds));
    }
    return 0;
}
