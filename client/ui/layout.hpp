#pragma once

#include "client/ports/geometry.hpp"

// Screens are laid out by cutting pieces off rectangles.

namespace snakeway {

/// Pixels to the layout unit, such that every window is at least 960 x 720 units.
[[nodiscard]] inline float layoutScaleOf(Point pixels) {
    return std::min(pixels.x / 960, pixels.y / 720);
}

/// The usual space between neighbours.
inline constexpr float kGap = 12;

inline Rect cutTop(Rect& area, float height, float gap = kGap) {
    const Rect piece{area.x, area.y, area.width, height};
    area.y += height + gap;
    area.height -= height + gap;
    return piece;
}

inline Rect cutBottom(Rect& area, float height, float gap = kGap) {
    area.height -= height + gap;
    return {area.x, area.bottom() + gap, area.width, height};
}

inline Rect cutLeft(Rect& area, float width, float gap = kGap) {
    const Rect piece{area.x, area.y, width, area.height};
    area.x += width + gap;
    area.width -= width + gap;
    return piece;
}

inline Rect cutRight(Rect& area, float width, float gap = kGap) {
    area.width -= width + gap;
    return {area.right() + gap, area.y, width, area.height};
}

/// One of `count` equal columns.
[[nodiscard]] inline Rect columnOf(const Rect& area, std::size_t index, std::size_t count, float gap = kGap) {
    const float pitch = (area.width + gap) / static_cast<float>(count);
    return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
}

[[nodiscard]] inline Rect inset(const Rect& area, float x, float y) {
    return Rect::around(area.centre(), {area.width - 2 * x, area.height - 2 * y});
}

/// In the middle of `area`, and no larger.
[[nodiscard]] inline Rect centredIn(const Rect& area, Point size) {
    return Rect::around(area.centre(), {std::min(size.x, area.width), std::min(size.y, area.height)});
}

}  // namespace snakeway
