#include "protocol/link/input_queue.hpp"

namespace snakeway {

void InputQueue::push(Tick tick, const SeatInputs& inputs) {
    assert(tick > m_newest);
    m_waiting.push_back({tick, inputs});
    m_newest = tick;
}

InputQueue::Taken InputQueue::take(Tick tick) {
    // More than a person can press in an outage that is too short for a bot to take over.
    constexpr std::size_t kMostLateTurns = 16;

    Taken taken;
    auto due = m_waiting.begin();
    for (; due != m_waiting.end() && due->tick <= tick; ++due) {
        ++taken.count;
        taken.late += due->tick < tick ? 1 : 0;
        for (std::size_t seat = 0; seat < kMaxLocalPlayers; ++seat) {
            m_steering[seat] = due->inputs[seat].steering;
            if (due->inputs[seat].turn && m_turns[seat].size() < kMostLateTurns) {
                m_turns[seat].push_back(*due->inputs[seat].turn);
            }
        }
    }
    m_waiting.erase(m_waiting.begin(), due);

    for (std::size_t seat = 0; seat < kMaxLocalPlayers; ++seat) {
        taken.inputs[seat].steering = m_steering[seat];
        if (!m_turns[seat].empty()) {
            taken.inputs[seat].turn = m_turns[seat].front();
            m_turns[seat].erase(m_turns[seat].begin());
        }
    }
    return taken;
}

void InputQueue::skipTo(Tick tick) {
    static_cast<void>(take(tick));
    m_turns = {};
}

}  // namespace snakeway
