#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "client/core/point.hpp"

namespace snakeway {

inline constexpr float kPi = std::numbers::pi_v<float>;

[[nodiscard]] inline float lengthOf(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

[[nodiscard]] inline Point mix(Point from, Point to, float share) {
    return from + (to - from) * share;
}

/// Turned clockwise on the screen.
[[nodiscard]] inline Point rotated(Point vector, float radians) {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

/// The rotation that makes a picture's top face `direction`.
[[nodiscard]] inline float angleOf(Point direction) {
    return std::atan2(direction.x, -direction.y);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static Rect around(Point centre, Point size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Point corner() const { return {x, y}; }
    [[nodiscard]] Point size() const { return {width, height}; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }

    /// Clockwise from the top left.
    [[nodiscard]] std::array<Point, 4> corners() const {
        return {corner(), Point{right(), y}, Point{right(), bottom()}, Point{x, bottom()}};
    }

    [[nodiscard]] Rect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] Rect moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /// The part that lies inside `other`, which may have no area.
    [[nodiscard]] Rect within(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    bool operator==(const Rect&) const = default;
};

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// With its opacity multiplied by `opacity`.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.F, 1.F))};
    }

    [[nodiscard]] constexpr Color premultiplied() const {
        const auto scaled = [this](unsigned channel) {
            return static_cast<std::uint8_t>(channel * a / 255U);
        };
        return {scaled(r), scaled(g), scaled(b), a};
    }

    bool operator==(const Color&) const = default;
};

/// From 0xRRGGBB.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

[[nodiscard]] constexpr Color mix(Color from, Color to, float share) {
    const auto channel = [share](std::uint8_t first, std::uint8_t second) {
        return static_cast<std::uint8_t>(first + (second - first) * share);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace snakeway
