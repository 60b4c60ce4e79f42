#include "client/scene/rounded_path.hpp"

namespace snakeway {

void RoundedPath::reset(std::span<const Point> points, float radius, Point fallback) {
    constexpr float kNegligible = 0.01F;
    m_corners.assign(1, {points.front(), fallback});
    for (const Point point : points.subspan(1)) {
        Corner& last = m_corners.back();
        const float span = lengthOf(point - last.position);
        if (span < kNegligible) {
            continue;
        }
        const Point direction = (point - last.position) * (1 / span);
        const Corner next{point, direction, last.distance + span};
        if (m_corners.size() > 1 && lengthOf(direction - last.onward) < kNegligible) {
            last = next;
        } else {
            last.onward = direction;
            m_corners.push_back(next);
        }
    }
    // A piece is shared by the corners at its two ends, unless one of them ends the path.
    for (std::size_t index = 1; index + 1 < m_corners.size(); ++index) {
        Corner& corner = m_corners[index];
        const float before = corner.distance - m_corners[index - 1].distance;
        const float after = m_corners[index + 1].distance - corner.distance;
        corner.radius = std::min(
            {radius, index == 1 ? before : before / 2, index + 2 == m_corners.size() ? after : after / 2});
    }
}

RoundedPath::Pose RoundedPath::at(float distance) const {
    const auto corner = std::partition_point(m_corners.begin() + 1, m_corners.end(),
                                             [distance](const Corner& each) {
                                                 return each.distance - each.radius <= distance;
                                             }) -
                        1;
    const float past = distance - corner->distance;
    if (corner->radius == 0 || past >= corner->radius) {
        return {corner->position + corner->onward * past, corner->onward};
    }
    // A parabola, which meets both straight pieces without a kink.
    const Point inward = (corner - 1)->onward;
    const float entered = corner->radius + past;
    const float left = corner->radius - past;
    const Point tangent = corner->onward * entered + inward * left;
    const float speed = lengthOf(tangent);
    return {corner->position +
                (corner->onward * (entered * entered) - inward * (left * left)) * (0.25F / corner->radius),
            speed > 0 ? tangent * (1 / speed) : inward};
}

}  // namespace snakeway
