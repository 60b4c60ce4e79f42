#include "client/core/input_stream.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/link/sequence.hpp"

namespace snakeway {
namespace {

// A late input may cost a correction, so the lead grows fast and shrinks slowly. But every tick of
// lead is one in which rivals can turn unseen, so it is no longer than it must be.
constexpr OffsetTracker::Tuning kLeadTuning{
    .outliers = 0.012, .margin = 0.1, .mostAboveMedian = 8, .riseRate = 0.2, .fallRate = 0.02};

/// An input that left this long after it was due was held up by us, and says nothing about the link.
constexpr Time kOwnStall = std::chrono::milliseconds{70};

}  // namespace

InputStream::InputStream() : m_clock(kLeadTuning) {}

bool InputStream::lost(Time now, Tick snapshot) {
    const double lead = inTicks(now) + m_clock.offsetAt(now) - inTicks(snapshot);
    return lead < 0 || lead > inTicks(kLongestLead);
}

void InputStream::start(Time now, Tick snapshot, Time roundTrip) {
    // A handshake step that had to be repeated overstates the round trip.
    constexpr Time kLongestGuess = std::chrono::milliseconds{350};
    m_ping = std::min(roundTrip, kLongestGuess);
    m_clock.start(inTicks(snapshot) - inTicks(now) + inTicks(m_ping) * 1.25 + 1);
    m_newest = std::max(m_newest, snapshot);
    m_receivedDueAt.reset();
    m_startedAfter = m_newest;
}

const StampedInput* InputStream::find(Tick tick) const {
    const auto found = std::ranges::lower_bound(m_pending, tick, {}, &StampedInput::tick);
    return found != m_pending.end() && found->tick == tick ? &*found : nullptr;
}

void InputStream::observe(Time now, Tick snapshot, std::uint16_t newestReceived) {
    const Tick received{expandSequence(newestReceived, snapshot.count())};
    const StampedInput* input = received > m_received ? find(received) : nullptr;
    m_received = input != nullptr ? received : m_received;
    if (input != nullptr && received > m_startedAfter) {
        m_receivedDueAt = input->dueAt;
        const Time roundTrip = now - input->sentAt;
        m_jitter += (std::chrono::abs(roundTrip - m_ping) - m_jitter) / 16;
        m_ping += (roundTrip - m_ping) / 8;
    }
    // The input made at m_receivedDueAt was the newest that the server had on tick `snapshot`. It was in
    // time only if stamped with that tick or later, which gives the least offset that would have done.
    const StampedInput* next = find(m_received + Tick{1});
    if (m_receivedDueAt && next != nullptr && next->sentAt - next->dueAt < kOwnStall) {
        m_clock.add(now, inTicks(snapshot) - inTicks(*m_receivedDueAt));
    }
    while (!m_pending.empty() && m_pending.front().tick <= std::min(m_received, snapshot)) {
        m_pending.pop_front();
    }
}

std::optional<Tick> InputStream::due(Time now, Tick snapshot) {
    const Tick present{static_cast<Tick::rep>(std::floor(inTicks(now) + m_clock.offsetAt(now)))};
    // After a stall, the ticks that the server has already run need nothing.
    const Tick next = std::max(m_newest, snapshot) + Tick{1};
    return next <= std::min(present, snapshot + kLongestLead) ? std::optional{next} : std::nullopt;
}

void InputStream::stamp(Time now, Tick tick, const SeatInputs& inputs) {
    assert(tick > m_newest);
    m_pending.push_back({tick, inputs, ticksAsTime(inTicks(tick) - m_clock.offsetAt(now)), now});
    m_newest = tick;
    if (m_pending.size() > 2 * kMaxBatchTicks) {
        m_pending.pop_front();
    }
}

InputBatch InputStream::unacknowledged(int seats) const {
    InputBatch batch{.newest = m_newest, .seats = seats, .ping = m_ping};
    const auto first = std::ranges::upper_bound(
        m_pending, std::max(m_received, m_newest - Tick{kMaxBatchTicks}), {}, &StampedInput::tick);
    for (auto input = first; seats > 0 && input != m_pending.end(); ++input) {
        // A tick that has no input is sent as a copy of the next one, without its turns.
        SeatInputs skipped = input->inputs;
        std::ranges::for_each(skipped, [](Input& seat) { seat.turn.reset(); });
        batch.ticks.resize(static_cast<std::size_t>((input->tick - first->tick).count()), skipped);
        batch.ticks.push_back(input->inputs);
    }
    return batch;
}

double InputStream::presentAt(Time now) {
    return std::clamp(inTicks(now) + m_clock.offsetAt(now), inTicks(m_newest), inTicks(m_newest) + 1);
}

}  // namespace snakeway
