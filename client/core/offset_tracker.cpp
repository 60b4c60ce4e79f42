#include "client/core/offset_tracker.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

namespace snakeway {
namespace {

constexpr Time kSampleLife = std::chrono::seconds{5};

/// Further off than this, gliding would take too long, and the offset jumps.
constexpr double kJumpDistance = 15;

}  // namespace

void OffsetTracker::start(double offset) {
    m_samples.clear();
    m_target = m_offset = offset;
}

void OffsetTracker::add(Time now, double sample) {
    // Sorting for every sample would be most of a light client's work.
    constexpr int kRetargetEvery = 10;
    m_samples.push_back({now, sample});
    while (m_samples.front().at < now - kSampleLife) {
        m_samples.pop_front();
    }
    if (!m_target || sample + m_tuning.margin > *m_target || ++m_samplesSinceRetarget >= kRetargetEvery) {
        retarget();
    }
}

void OffsetTracker::retarget() {
    m_samplesSinceRetarget = 0;
    std::vector<double> values(m_samples.size());
    std::ranges::transform(m_samples, values.begin(), &Sample::value);
    const auto ranked = [&](std::size_t rank) {
        const auto place = values.begin() + static_cast<std::ptrdiff_t>(rank);
        std::ranges::nth_element(values, place, std::greater{});
        return *place;
    };
    const double high =
        ranked(static_cast<std::size_t>(m_tuning.outliers * static_cast<double>(values.size())));
    m_target = std::min(high, ranked(values.size() / 2) + m_tuning.mostAboveMedian) + m_tuning.margin;
}

double OffsetTracker::offsetAt(Time now) {
    assert(m_target);
    const double elapsed = std::max(0.0, inTicks(now - m_offsetAt));
    m_offsetAt = now;
    if (!m_offset || std::abs(*m_target - *m_offset) > kJumpDistance) {
        m_offset = m_target;
    }
    *m_offset += std::clamp(*m_target - *m_offset, -m_tuning.fallRate * elapsed, m_tuning.riseRate * elapsed);
    return *m_offset;
}

}  // namespace snakeway
