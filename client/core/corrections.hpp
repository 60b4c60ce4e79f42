#pragma once

#include <vector>

#include "client/core/view.hpp"

// A new snapshot can show that the last frame drew something in the wrong place. These hide the jump.

namespace snakeway {

/// In ticks: about 80 ms.
inline constexpr double kCorrectionFade = 5;

/// A mover glides from where it was drawn to where it is.
class MoverFade {
public:
    /// `drawn` is the last frame's pose, and `truth` that moment as it is now known.
    void correct(const MoverView& drawn, const MoverView& truth);
    void apply(MoverView& pose, double elapsed);

private:
    Point m_error;
};

/// A snake keeps to the grid: it backs out of the wrong branch, then runs up the right one.
class TrailFade {
public:
    void correct(const TrailView& drawn, const TrailView& truth);
    void apply(TrailView& pose, double elapsed);

private:
    /// From the head as it was drawn to the fork, the last cell on both paths. Empty with no fade.
    std::vector<Point> m_wrongBranch;
    double m_progress = 0;
};

}  // namespace snakeway
