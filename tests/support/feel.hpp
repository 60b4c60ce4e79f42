#pragma once

#include <cstdint>

#include "common/world/world.hpp"
#include "tests/support/lossy_path.hpp"

namespace snakeway::testing {

/// What play was like over a link, summed over matches. docs/performance.md defines each figure.
struct Feel {
    std::uint64_t frames = 0;
    std::uint64_t starvedFrames = 0;
    /// Changes of input, and those that the very next frame did not show.
    std::uint64_t changes = 0;
    std::uint64_t changesShownLate = 0;
    /// From the server running a tick to a screen showing the other players as of that tick.
    Time slowestOthers{};
    std::uint64_t turns = 0;
    std::uint64_t turnsApplied = 0;
    std::uint64_t inputs = 0;
    std::uint64_t lateInputs = 0;
    std::uint64_t predictedTicks = 0;
    std::uint64_t corrections = 0;
    std::uint64_t deaths = 0;
    std::uint64_t deathsShownAsMisses = 0;
    /// Counted apart from those: the rival turned too late for any screen to know.
    std::uint64_t missesAfterRivalsTurn = 0;
    std::uint64_t disconnects = 0;
    std::uint64_t wrongWorlds = 0;
};

/// Plays one match of four clients with windows, each steered by a bot through the calls that a
/// keyboard uses, against four server bots, and adds it to `feel`.
void measureFeel(Mode mode, const LinkQuality& link, std::uint64_t seed, int seconds, Feel& feel);

/// How long a newcomer takes to have a snake on screen in a match of 256.
[[nodiscard]] Time measureLateJoin(const LinkQuality& link, std::uint64_t seed);

}  // namespace snakeway::testing
