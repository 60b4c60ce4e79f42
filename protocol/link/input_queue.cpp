#include "link/input_queue.hpp"

namespace snakeway {

void InputQueue::push(Tick tick, const SeatInputs& inputs) {
    m_waiting.push_back({tick, inputs});
    m_newest = tick;
}

SeatInputs InputQueue::take(Tick tick) {
    // More than a person can type in any gap that leaves them at the wheel.
    constexpr std::size_t kMostLateTurns = 16;

    auto due = m_waiting.begin();
    for (; due != m_waiting.end() && due->tick <= tick; ++due) {
        ++m_taken;
        m_late += due->tick < tick ? 1U : 0U;
        for (std::size_t seat = 0; seat < kMaxLocalPlayers; ++seat) {
            m_steering[seat] = due->inputs[seat].steering;
            if (due->inputs[seat].turn && m_turns[seat].size() < kMostLateTurns) {
                m_turns[seat].push_back(*due->inputs[seat].turn);
            }
        }
    }
    m_waiting.erase(m_waiting.begin(), due);

    SeatInputs inputs;
    for (std::size_t seat = 0; seat < kMaxLocalPlayers; ++seat) {
        inputs[seat].steering = m_steering[seat];
        if (!m_turns[seat].empty()) {
            inputs[seat].turn = m_turns[seat].front();
            m_turns[seat].erase(m_turns[seat].begin());
        }
    }
    return inputs;
}

}  // namespace snakeway
