#pragma once

#include <cstdint>
#include <string>

namespace snakeway::testing {

struct EveningReport {
    /// The first way in which the server differed from the model, or nothing.
    std::string fault;
    int rounds = 0;
    int cups = 0;
};

/// Plays cups with people who come, go, crash, watch and change their names, a host who interferes, and a
/// server that restarts. After each tick it compares the server with a plain model of who has earned what.
/// It drives the seats and the match flow with no network, for speed.
[[nodiscard]] EveningReport playEvening(std::uint64_t seed);

}  // namespace snakeway::testing
