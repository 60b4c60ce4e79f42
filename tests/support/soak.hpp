#pragma once

#include <random>

#include "tests/support/simulation.hpp"

namespace snakeway::testing {

struct SoakTotals {
    std::uint64_t matches = 0;
    std::uint64_t joins = 0;
    std::uint64_t faults = 0;
    std::uint64_t snapshots = 0;
    /// Worlds or events that differed from the server's, and snapshots that could not be decoded.
    std::uint64_t wrong = 0;
    /// Clients that gave up, or were turned away.
    std::uint64_t failures = 0;
};

/// A long, disorderly evening in virtual time: people come, go, crash and lose their links, and the
/// host keeps changing the game. One guest stays on one connection, so that its short counters wrap.
class Soak {
public:
    explicit Soak(std::uint64_t seed);

    void run(Time span);

    [[nodiscard]] SoakTotals totals();
    [[nodiscard]] Guest& regular() { return m_regular; }

private:
    [[nodiscard]] int below(int limit);
    void comeOrGo();
    void trouble(Guest& guest);
    void changeGame();

    std::mt19937_64 m_random;
    Simulation m_lan;
    Guest& m_regular;
    /// Of all that is over; `totals` adds the clients that are still running.
    SoakTotals m_past;
};

}  // namespace snakeway::testing
