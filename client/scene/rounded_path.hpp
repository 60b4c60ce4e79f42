#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "client/ports/geometry.hpp"

namespace snakeway {

/// A line of straight pieces with its corners rounded off, measured from its first point.
class RoundedPath {
public:
    struct Pose {
        Point position;
        /// Of length 1, toward the end.
        Point direction;
    };

    /// `points` may repeat. If they are all the same, the path points toward `fallback`.
    void reset(std::span<const Point> points, float radius, Point fallback);

    /// Measured before the rounding, so that a mark at a fixed distance moves steadily.
    [[nodiscard]] float length() const { return m_corners.back().distance; }
    [[nodiscard]] Pose at(float distance) const;

private:
    struct Corner {
        Point position;
        /// The direction in which the path leaves it.
        Point onward;
        float distance = 0;
        float radius = 0;
    };

    std::vector<Corner> m_corners;
};

}  // namespace snakeway
