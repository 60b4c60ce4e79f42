#include "client/core/controls.hpp"

namespace snakeway {
namespace {

Steering overlaid(Steering top, Steering beneath) {
    return {top.x != 0 ? top.x : beneath.x, top.y != 0 ? top.y : beneath.y, top.boost || beneath.boost};
}

}  // namespace

void Controls::steer(std::size_t local, Steering steering) {
    Seat& seat = m_seats.at(local);
    // Only what is newly pressed: letting go of a held key must not linger for a tick.
    const Steering pressed{seat.held.x == 0 ? steering.x : std::int8_t{0},
                           seat.held.y == 0 ? steering.y : std::int8_t{0},
                           steering.boost && !seat.held.boost};
    seat.tapped = overlaid(pressed, seat.tapped);
    seat.held = steering;
}

void Controls::turn(std::size_t local, Direction direction) {
    // A script that floods turns must not build up seconds of delay.
    constexpr std::size_t kMostWaiting = 8;
    std::deque<Direction>& turns = m_seats.at(local).turns;
    if (turns.size() == kMostWaiting) {
        turns.pop_front();
    }
    turns.push_back(direction);
}

SeatInputs Controls::peek() const {
    SeatInputs inputs;
    for (std::size_t local = 0; local < m_seats.size(); ++local) {
        const Seat& seat = m_seats.at(local);
        inputs.at(local) = {overlaid(seat.held, seat.tapped),
                            seat.turns.empty() ? std::nullopt : std::optional{seat.turns.front()}};
    }
    return inputs;
}

SeatInputs Controls::take() {
    const SeatInputs inputs = peek();
    for (Seat& seat : m_seats) {
        seat.tapped = {};
        if (!seat.turns.empty()) {
            seat.turns.pop_front();
        }
    }
    return inputs;
}

void Controls::dropTurns() {
    for (Seat& seat : m_seats) {
        seat.turns.clear();
    }
}

}  // namespace snakeway
