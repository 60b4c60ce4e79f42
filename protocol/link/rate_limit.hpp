#pragma once

#include <algorithm>

#include "common/base/time.hpp"

namespace snakeway {

/// Allows a burst, and after that one event for each interval.
class RateLimit {
public:
    RateLimit(int burst, Time interval) : m_interval(interval), m_slack(interval * (burst - 1)) {}

    [[nodiscard]] bool allows(Time now) const { return m_paidUpAt <= now + m_slack; }
    void charge(Time now) { m_paidUpAt = std::max(m_paidUpAt, now) + m_interval; }

    /// Charges for one event if it is allowed.
    [[nodiscard]] bool take(Time now) {
        const bool allowed = allows(now);
        if (allowed) {
            charge(now);
        }
        return allowed;
    }

    /// The whole burst is available again, so the limit may as well be forgotten.
    [[nodiscard]] bool rested(Time now) const { return m_paidUpAt <= now; }

private:
    Time m_interval;
    Time m_slack;
    Time m_paidUpAt = Time::min();
};

}  // namespace snakeway
