#include "server/shell/loop/pacing.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace snakeway {

Tick TickSchedule::advance(Time now) {
    ++m_ticks;
    const Tick behind = std::chrono::floor<Tick>(now - due());
    if (behind <= kMaxCatchUp) {
        return {};
    }
    m_origin = now;
    m_ticks = Tick{1};
    return behind + Tick{1};
}

void DrainPlan::observe(int datagrams, bool backlog) {
    // Up at once, and down over a second or so.
    m_recentPeak = std::max(datagrams, m_recentPeak * 63 / 64);
    m_backlog = backlog;
}

int DrainPlan::drainsPerTick() const {
    // Datagrams come in bunches, so an even share may fill only a quarter of the buffer.
    const int share = std::max(1, m_capacity / 4);
    return m_backlog ? kMostDrains : std::min(kMostDrains, 1 + m_recentPeak / share);
}

int drainQuota(Time sinceLastTick) {
    constexpr int kDatagramsPerTick = 2048;
    constexpr Time::rep kMostTicks = 8;
    return kDatagramsPerTick *
           static_cast<int>(std::clamp<Time::rep>(sinceLastTick / kTickTime, 1, kMostTicks));
}

void TickStats::add(Time work, bool late, Tick skipped) {
    m_recent[m_totals.ticks++ % m_recent.size()] = work;
    m_totals.late += late ? 1 : 0;
    m_totals.skipped += skipped.count();
    m_totals.longest = std::max(m_totals.longest, work);
}

TickSummary TickStats::summary() const {
    TickSummary summary = m_totals;
    std::vector<Time> times(m_recent.begin(),
                            m_recent.begin() + std::min<std::uint64_t>(m_totals.ticks, m_recent.size()));
    if (!times.empty()) {
        std::ranges::sort(times);
        summary.mean = std::accumulate(times.begin(), times.end(), Time{}) / times.size();
        summary.p99 = times[times.size() * 99 / 100];
    }
    return summary;
}

}  // namespace snakeway
