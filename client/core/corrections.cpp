#include "client/core/corrections.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace snakeway {
namespace {

/// A fork further from the head than this many cells is too far to hide.
constexpr std::size_t kLongestBranch = 8;

/// Along the grid, which every piece of a spine follows.
float gridDistance(Point from, Point to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

float lengthOfPath(std::span<const Point> path) {
    float length = 0;
    for (std::size_t point = 1; point < path.size(); ++point) {
        length += gridDistance(path[point - 1], path[point]);
    }
    return length;
}

void trimFront(std::vector<Point>& path, float length) {
    while (path.size() > 1 && length > 0) {
        const float piece = gridDistance(path[0], path[1]);
        if (piece > length) {
            path[0] = path[0] + (path[1] - path[0]) * (length / piece);
            return;
        }
        length -= piece;
        path.erase(path.begin());
    }
}

std::span<const Point> nearHead(const std::vector<Point>& spine) {
    return std::span(spine).first(std::min(spine.size(), kLongestBranch));
}

}  // namespace

void MoverFade::correct(const MoverView& drawn, const MoverView& truth) {
    m_error = m_error + drawn.position - truth.position;
}

void MoverFade::apply(MoverView& pose, double elapsed) {
    // A tenth is left at the end of the fade.
    m_error = m_error * static_cast<float>(std::pow(0.1, elapsed / kCorrectionFade));
    pose.position = pose.position + m_error;
}

void TrailFade::correct(const TrailView& drawn, const TrailView& truth) {
    if (gridDistance(drawn.spine.front(), truth.spine.front()) < 1) {
        return;
    }
    const std::span<const Point> wrong = nearHead(drawn.spine);
    const auto fork = std::ranges::find_first_of(wrong, nearHead(truth.spine));
    m_wrongBranch.assign(wrong.begin(), fork == wrong.end() ? wrong.begin() : fork + 1);
    m_progress = 0;
}

void TrailFade::apply(TrailView& pose, double elapsed) {
    if (m_wrongBranch.empty()) {
        return;
    }
    m_progress += elapsed / kCorrectionFade;
    std::vector<Point>& spine = pose.spine;
    const auto fork = std::ranges::find(spine, m_wrongBranch.back());
    if (m_progress >= 1 || fork == spine.end()) {
        m_wrongBranch.clear();
        return;
    }
    const float wrong = lengthOfPath(m_wrongBranch);
    const float right = lengthOfPath({spine.begin(), fork + 1});
    const float travelled = static_cast<float>(m_progress) * (wrong + right);
    if (travelled < wrong) {
        spine.insert(spine.erase(spine.begin(), fork + 1), m_wrongBranch.begin(), m_wrongBranch.end());
        trimFront(spine, travelled);
    } else {
        trimFront(spine, wrong + right - travelled);
    }
}

}  // namespace snakeway
