#pragma once

#include "client/ports/canvas.hpp"

// Screens are laid out by cutting pieces off rectangles.

namespace snakeway {

/// What a screen is laid out for. The last two are the compact layouts, for phones.
enum class Form : std::uint8_t { Desktop, Portrait, Landscape };

[[nodiscard]] inline Form formOf(const Canvas& canvas) {
    // 70% of the desktop layout, in CSS pixels. Its smallest text is then 10.5 of them.
    constexpr Point kSmallestDesktop{672, 504};
    const Point size = canvas.size() * (1 / canvas.density());
    if (!canvas.responsive() || (size.x >= kSmallestDesktop.x && size.y >= kSmallestDesktop.y)) {
        return Form::Desktop;
    }
    return size.x < size.y ? Form::Portrait : Form::Landscape;
}

/// Pixels to the layout unit. A desktop has at least 960 x 720 units. On a phone a unit is a CSS pixel,
/// or less if that is needed to have 360 x 560, or 640 x 360.
[[nodiscard]] inline float layoutScaleOf(const Canvas& canvas) {
    const Point pixels = canvas.size();
    switch (formOf(canvas)) {
    case Form::Portrait: return std::min({canvas.density(), pixels.x / 360, pixels.y / 560});
    case Form::Landscape: return std::min({canvas.density(), pixels.x / 640, pixels.y / 360});
    case Form::Desktop: break;
    }
    return std::min(pixels.x / 960, pixels.y / 720);
}

/// The least width and height of a control in a compact layout.
inline constexpr float kFingertip = 44;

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
