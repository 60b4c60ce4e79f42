#pragma once

#include <deque>
#include <optional>

#include "client/core/offset_tracker.hpp"
#include "protocol/link/packets.hpp"

namespace snakeway {

struct StampedInput {
    Tick tick{};
    SeatInputs inputs;
    /// When it fell due, and when it really left: a frame comes some time after a tick.
    Time dueAt{};
    Time sentAt{};
};

/// A client's inputs on their way to the server. It runs the clock that they are stamped by, just far
/// enough ahead of the server's for them to arrive in time, and repeats them until they have.
class InputStream {
public:
    /// Prediction stops this far past the newest snapshot.
    static constexpr Tick kLongestLead{45};

    InputStream();

    /// Whether a snapshot that has just come shows the clock to be far out, as after a freeze of either end.
    [[nodiscard]] bool lost(Time now, Tick snapshot);

    /// Sets the clock by one snapshot.
    void start(Time now, Tick snapshot, Time roundTrip);

    /// A snapshot says which input was the newest that the server had on that tick.
    void observe(Time now, Tick snapshot, std::uint16_t newestReceived);

    /// The next tick that needs an input by now, if there is one. Follow it with `stamp`.
    [[nodiscard]] std::optional<Tick> due(Time now, Tick snapshot);
    void stamp(Time now, Tick tick, const SeatInputs& inputs);

    /// Everything that the server is not known to have, for `seats` players.
    [[nodiscard]] InputBatch unacknowledged(int seats) const;

    /// Oldest first: the inputs that the newest snapshot does not yet reflect.
    [[nodiscard]] const std::deque<StampedInput>& pending() const { return m_pending; }
    [[nodiscard]] Tick newest() const { return m_newest; }

    /// The moment that the player's own entity is shown at: from `newest` up to the tick after.
    [[nodiscard]] double presentAt(Time now);

    /// It includes the wait for the server's next tick, and for our next frame.
    [[nodiscard]] Time ping() const { return m_ping; }
    [[nodiscard]] Time jitter() const { return m_jitter; }

private:
    [[nodiscard]] const StampedInput* find(Tick tick) const;

    OffsetTracker m_clock;
    std::deque<StampedInput> m_pending;
    Tick m_newest{};
    Tick m_received{};
    /// Inputs up to this one were timed by an earlier setting of the clock.
    Tick m_startedAfter{};
    /// When input `m_received` fell due.
    std::optional<Time> m_receivedDueAt;
    Time m_ping{};
    Time m_jitter{};
};

}  // namespace snakeway
