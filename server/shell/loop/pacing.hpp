#pragma once

#include <array>
#include <cstdint>

#include "common/base/time.hpp"
#include "common/world/units.hpp"

// When the loop does what. None of this reads a clock.

namespace snakeway {

inline constexpr Time kTickTime = std::chrono::ceil<Time>(Tick{1});

/// Deadlines counted from one origin, so that neither rounding nor slow ticks add up to drift.
class TickSchedule {
public:
    /// After a longer stall the lost time is given up: a burst of steps would kill everyone unsteered.
    static constexpr Tick kMaxCatchUp{4};

    explicit TickSchedule(Time start) : m_origin(start) {}

    [[nodiscard]] Time due() const { return m_origin + std::chrono::duration_cast<Time>(m_ticks); }

    /// Call it when the tick that was due has run. Returns the ticks that were given up.
    Tick advance(Time now);

private:
    Time m_origin;
    Tick m_ticks{};
};

/// How often to empty the socket within a tick. Waking costs as much as a hundred datagrams, so it is
/// once, unless so many arrive that the system's buffer could overflow.
class DrainPlan {
public:
    static constexpr int kMostDrains = 16;

    /// `capacity` is how many datagrams the buffer holds.
    explicit DrainPlan(int capacity) : m_capacity(capacity) {}

    /// What one tick brought, and whether more was left waiting for lack of time.
    void observe(int datagrams, bool backlog);

    /// Counts the one just before the tick.
    [[nodiscard]] int drainsPerTick() const;

private:
    int m_capacity;
    int m_recentPeak = 0;
    bool m_backlog = false;
};

/// A drain ends once it has had both its time and this many datagrams. Time alone would not do: on a busy
/// machine it passes while the server is not running, and clients go on sending through a stall.
[[nodiscard]] int drainQuota(Time sinceLastTick);

struct TickSummary {
    std::uint64_t ticks = 0;
    /// Finished after the next one was due.
    std::uint64_t late = 0;
    /// Given up after a stall.
    std::uint64_t skipped = 0;
    /// The mean and the 99th percentile are of the last ten seconds of ticks.
    Time mean{};
    Time p99{};
    Time longest{};
};

class TickStats {
public:
    void add(Time work, bool late, Tick skipped);
    [[nodiscard]] TickSummary summary() const;

private:
    TickSummary m_totals;
    std::array<Time, 600> m_recent{};
};

}  // namespace snakeway
