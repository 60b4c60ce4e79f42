#include "client/animation/batch.hpp"

#include <utility>

namespace snakeway {
namespace {

/// A frame's first half, the line across its middle, or its second half, on one axis.
std::pair<float, float> sliceOf(float start, float length, std::size_t slice) {
    return {slice == 0 ? start : start + length / 2, slice == 1 ? 0 : length / 2};
}

}  // namespace

void Batch::fill(const Rect& area, Color top, Color bottom) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    const Paint blended = m_sparingCalls ? Paint::Textured : Paint::Translucent;
    add(top.a == 255 && bottom.a == 255 ? Paint::Opaque : blended, whiteTexel(), area.corners(),
        top.premultiplied(), bottom.premultiplied());
}

void Batch::rect(const Rect& area, Color color) {
    quad(whiteTexel(), area.corners(), color);
}

void Batch::roundedRect(const Rect& area, float radius, Color color, bool large) {
    radius = std::min({radius, area.width / 2, area.height / 2});
    const Rect inner = area.grown(-radius);
    const Rect outer = inner.grown(radius * Atlas::kDiscReach);
    if (large) {
        fill(inner, color);
    } else {
        rect(inner, color);
    }

    const std::array xs{outer.x, inner.x, inner.right(), outer.right()};
    const std::array ys{outer.y, inner.y, inner.bottom(), outer.bottom()};
    const Frame whole = m_atlas->disc();
    for (const std::size_t slice : {0, 1, 2, 3, 5, 6, 7, 8}) {
        const std::size_t column = slice % 3;
        const std::size_t row = slice / 3;
        const auto [left, width] = sliceOf(whole.x, whole.width, column);
        const auto [top, height] = sliceOf(whole.y, whole.height, row);
        quad({left, top, width, height},
             Rect{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]}.corners(), color);
    }
}

void Batch::disc(Point centre, float radius, Color color) {
    const float side = 2 * radius * Atlas::kDiscReach;
    quad(m_atlas->disc(), Rect::around(centre, {side, side}).corners(), color);
}

void Batch::line(Point from, Point to, float width, Color color) {
    const float length = lengthOf(to - from);
    const Point along =
        (length > 0 ? (to - from) * (1 / length) : Point{1, 0}) * (width / 2 * Atlas::kDiscReach);
    const Point across{-along.y, along.x};
    const std::array stops{from - along, from, to, to + along};
    const Frame whole = m_atlas->disc();
    for (std::size_t slice = 0; slice < 3; ++slice) {
        const auto [left, span] = sliceOf(whole.x, whole.width, slice);
        const Point start = stops[slice];
        const Point end = stops[slice + 1];
        quad({left, whole.y, span, whole.height},
             {start - across, end - across, end + across, start + across}, color);
    }
}

void Batch::picture(const Frame& frame, const Stamp& stamp) {
    const Point unit = stamp.rotation == 0 ? Point{1, 0} : rotated({1, 0}, stamp.rotation);
    const Point right = unit * (stamp.size.x / 2);
    const Point down = Point{-unit.y, unit.x} * (stamp.size.y / 2);
    const Point centre = stamp.centre;
    Color color = stamp.tint.premultiplied();
    if (stamp.glow) {
        color.a = 0;
    }
    add(Paint::Textured, frame,
        {centre - right - down, centre + right - down, centre + right + down, centre - right + down}, color,
        color);
}

void Batch::quad(const Frame& frame, const std::array<Point, 4>& corners, Color tint) {
    const Color color = tint.premultiplied();
    add(Paint::Textured, frame, corners, color, color);
}

void Batch::text(Label label) {
    label.position = m_transform.apply(label.position);
    m_labels.push_back(std::move(label));
}

void Batch::flush(Canvas& canvas) {
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const std::size_t start = m_runs[run].start;
        const std::size_t end = run + 1 < m_runs.size() ? m_runs[run + 1].start : m_used;
        canvas.drawTriangles(std::span(m_vertices).subspan(start, end - start), m_runs[run].paint,
                             m_atlas->texture());
    }
    if (!m_labels.empty()) {
        canvas.drawLabels(m_labels);
    }
    m_used = 0;
    m_runs.clear();
    m_labels.clear();
    m_transform = {};
}

void Batch::add(Paint paint, const Frame& frame, const std::array<Point, 4>& corners, Color top,
                Color bottom) {
    if (full()) {
        return;
    }
    if (m_runs.empty() || m_runs.back().paint != paint) {
        m_runs.push_back({paint, m_used});
    }
    if (m_used + kQuadVertices > m_vertices.size()) {
        m_vertices.resize(2 * (m_used + kQuadVertices));
    }
    Vertex* const out = &m_vertices[m_used];
    m_used += kQuadVertices;
    out[0] = out[3] = {m_transform.apply(corners[0]), top, {frame.x, frame.y}};
    out[1] = {m_transform.apply(corners[1]), top, {frame.right(), frame.y}};
    out[2] = out[4] = {m_transform.apply(corners[2]), bottom, {frame.right(), frame.bottom()}};
    out[5] = {m_transform.apply(corners[3]), bottom, {frame.x, frame.bottom()}};
}

}  // namespace snakeway
