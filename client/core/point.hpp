#pragma once

namespace snakeway {

/// A place between ticks, in units (Fixed / kUnit). A cell is 32 of them.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
};

}  // namespace snakeway
