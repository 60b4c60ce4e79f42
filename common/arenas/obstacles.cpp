#include "common/arenas/obstacles.hpp"

#include "common/world/bodies.hpp"
#include "common/world/fields.hpp"

namespace snakeway {
namespace {

std::size_t indexOf(const ArenaMap& map, Cell cell) {
    return static_cast<std::size_t>(cell.y * map.size.x) + cell.x;
}

bool isOpen(const ArenaMap& map, Cell cell) {
    return onBoard(map.size, cell) && !map.blocked[indexOf(map, cell)];
}

void forEachPlace(const ArenaMap& map, auto&& visit) {
    for (int y = 0; y < map.size.y; ++y) {
        for (int x = 0; x < map.size.x; ++x) {
            visit(Cell{x, y});
        }
    }
}

/// Walls up the open region around `start`, and returns its cells.
std::vector<Cell> fillRegion(ArenaMap& map, Cell start, bool wrap) {
    std::vector<Cell> region;
    const auto take = [&](Cell cell) {
        if (isOpen(map, cell)) {
            map.blocked[indexOf(map, cell)] = true;
            region.push_back(cell);
        }
    };
    take(start);
    for (std::size_t done = 0; done < region.size();) {
        const Cell cell = region[done++];
        for (const Direction direction : kDirections) {
            take(stepFrom(cell, direction, map.size, wrap));
        }
    }
    return region;
}

/// How many cells from `cell` on, in a line, are open or else blocked.
int runFrom(const ArenaMap& map, Cell cell, Direction direction, bool open) {
    int run = 0;
    for (; onBoard(map.size, cell) && isOpen(map, cell) == open; cell = neighbour(cell, direction)) {
        ++run;
    }
    return run;
}

}  // namespace

ArenaMap withoutPockets(ArenaMap map, bool wrap) {
    std::vector<Cell> largest;
    forEachPlace(map, [&](Cell cell) {
        std::vector<Cell> region = fillRegion(map, cell, wrap);
        if (region.size() > largest.size()) {
            largest = std::move(region);
        }
    });
    for (const Cell cell : largest) {
        map.blocked[indexOf(map, cell)] = false;
    }
    return map;
}

int scaleFor(const ArenaMap& map, int openCells) {
    const auto open = std::count(map.blocked.begin(), map.blocked.end(), false);
    int scale = 1;
    while (open * scale * scale < openCells &&
           (scale + 1) * std::max(map.size.x, map.size.y) <= kMaxArenaCells) {
        ++scale;
    }
    return scale;
}

std::vector<Wall> wallsOf(const ArenaMap& map, int scale) {
    ArenaMap left = map;
    std::vector<Wall> walls;
    forEachPlace(map, [&](Cell corner) {
        const int width = runFrom(left, corner, Direction::Right, false);
        int height = 0;
        for (Cell row = corner; width > 0 && runFrom(left, row, Direction::Right, false) >= width; ++row.y) {
            std::fill_n(left.blocked.begin() + static_cast<std::ptrdiff_t>(indexOf(left, row)), width, false);
            ++height;
        }
        if (height > 0) {
            walls.push_back({.id = static_cast<EntityId>(walls.size()) + 1,
                             .corner = {corner.x * scale, corner.y * scale},
                             .extent = {width * scale, height * scale}});
        }
    });
    return walls;
}

int longestStraight(const ArenaMap& map) {
    int longest = 0;
    forEachPlace(map, [&](Cell cell) {
        longest = std::max(
            {longest, runFrom(map, cell, Direction::Right, true), runFrom(map, cell, Direction::Down, true)});
    });
    return longest;
}

}  // namespace snakeway
