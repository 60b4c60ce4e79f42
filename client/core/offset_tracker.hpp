#pragma once

#include <deque>
#include <optional>

#include "client/core/view.hpp"
#include "common/base/time.hpp"
#include "common/world/units.hpp"

namespace snakeway {

/// A time as a number of ticks, with its fraction.
[[nodiscard]] inline double inTicks(Time time) {
    return std::chrono::duration<double, Tick::period>(time).count();
}

[[nodiscard]] inline Time ticksAsTime(double ticks) {
    return std::chrono::duration_cast<Time>(std::chrono::duration<double, Tick::period>(ticks));
}

/// The offset, in ticks, between two clocks that are joined by a link with jitter and loss. Each
/// sample is the least offset that would have been enough for one packet. The tracker settles just
/// above nearly all recent samples, and gets there by running a little fast or slow, not by jumping.
class OffsetTracker {
public:
    struct Tuning {
        /// The share of samples that may lie above the offset.
        double outliers = 0;
        double margin = 0;
        /// No outage raises the offset further than this above the median.
        double mostAboveMedian = 0;
        /// Ticks of change for each tick of time.
        double riseRate = 0;
        double fallRate = 0;
    };

    explicit OffsetTracker(const Tuning& tuning) : m_tuning(tuning) {}

    /// Starts afresh from a guess, which the samples then replace.
    void start(double offset);

    void add(Time now, double sample);

    /// Needs a guess or a sample.
    [[nodiscard]] double offsetAt(Time now);

private:
    struct Sample {
        Time at;
        double value;
    };

    void retarget();

    Tuning m_tuning;
    std::deque<Sample> m_samples;
    int m_samplesSinceRetarget = 0;
    std::optional<double> m_target;
    std::optional<double> m_offset;
    Time m_offsetAt{};
};

}  // namespace snakeway
