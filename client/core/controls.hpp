#pragma once

#include <array>
#include <deque>

#include "protocol/link/packets.hpp"

namespace snakeway {

/// What the people at this machine are asking for, until ticks take it.
class Controls {
public:
    void steer(std::size_t local, Steering steering);
    void turn(std::size_t local, Direction direction);

    /// What the next tick would take.
    [[nodiscard]] SeatInputs peek() const;
    [[nodiscard]] SeatInputs take();

    /// Forgets turns that waited through an outage.
    void dropTurns();

private:
    struct Seat {
        Steering held;
        /// Whatever was pressed since the last tick, so that a tap between two ticks still counts for one.
        Steering tapped;
        std::deque<Direction> turns;
    };

    std::array<Seat, kMaxLocalPlayers> m_seats;
};

}  // namespace snakeway
