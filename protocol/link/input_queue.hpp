#pragma once

#include <array>
#include <vector>

#include "protocol/link/packets.hpp"

namespace snakeway {

/// Hands out one client's inputs, one for each tick. The server and the predictor both use it, so
/// they agree on what becomes of an input that is late.
class InputQueue {
public:
    struct Taken {
        SeatInputs inputs;
        /// How many queued ticks went into it, and how many of those were overdue.
        int count = 0;
        int late = 0;
    };

    /// `tick` must be above `newest`.
    void push(Tick tick, const SeatInputs& inputs);

    [[nodiscard]] Tick newest() const { return m_newest; }

    /// The inputs for `tick`. Steering holds while nothing new has come, and late turns follow
    /// one a tick, in order.
    [[nodiscard]] Taken take(Tick tick);

    /// Forgets the turns up to `tick`, which are too old to apply.
    void skipTo(Tick tick);

private:
    struct Stamped {
        Tick tick;
        SeatInputs inputs;
    };

    std::vector<Stamped> m_waiting;
    Tick m_newest{};
    std::array<Steering, kMaxLocalPlayers> m_steering{};
    std::array<std::vector<Direction>, kMaxLocalPlayers> m_turns;
};

}  // namespace snakeway
