#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "client/ports/geometry.hpp"

namespace snakeway {

/// What is left of `area` above, below, left and right of `hole`. Any part may be empty.
[[nodiscard]] inline std::array<Rect, 4> partsOutside(const Rect& area, const Rect& hole) {
    const float left = std::clamp(hole.x, area.x, area.right());
    const float right = std::clamp(hole.right(), area.x, area.right());
    const float top = std::clamp(hole.y, area.y, area.bottom());
    const float bottom = std::clamp(hole.bottom(), area.y, area.bottom());
    return {Rect{area.x, area.y, area.width, top - area.y},
            Rect{area.x, bottom, area.width, area.bottom() - bottom},
            Rect{area.x, top, left - area.x, bottom - top},
            Rect{right, top, area.right() - right, bottom - top}};
}

/// One cell of an endless grid.
struct GroundTile {
    std::int64_t column = 0;
    std::int64_t row = 0;
    Rect area;
};

/// Visits, row by row, the tiles that touch `area`, of a grid that has run `travelled` down the screen.
/// That is a double, because a float would stutter an hour down the road.
/// A grid far too fine to be seen is not visited at all.
template <typename Visit>
void forEachTile(const Rect& area, Point pitch, double travelled, Visit visit) {
    constexpr float kMostTiles = 65536;
    if (area.width <= 0 || area.height <= 0 ||
        (area.width / pitch.x + 1) * (area.height / pitch.y + 1) > kMostTiles) {
        return;
    }
    const auto indexOf = [](double place, double size) {
        return static_cast<std::int64_t>(std::floor(place / size));
    };
    constexpr double kJustInside = 0.01;
    const std::int64_t lastRow = indexOf(area.bottom() - kJustInside - travelled, pitch.y);
    const std::int64_t lastColumn = indexOf(area.right() - kJustInside, pitch.x);
    for (std::int64_t row = indexOf(area.y - travelled, pitch.y); row <= lastRow; ++row) {
        const auto top = static_cast<float>(static_cast<double>(row) * pitch.y + travelled);
        for (std::int64_t column = indexOf(area.x, pitch.x); column <= lastColumn; ++column) {
            visit(GroundTile{column, row, {static_cast<float>(column) * pitch.x, top, pitch.x, pitch.y}});
        }
    }
}

}  // namespace snakeway
