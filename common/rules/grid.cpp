#include "common/rules/grid.hpp"

#include <limits>

namespace snakeway {

void Grid::survey(const World& world) {
    m_size = boardOf(world.arena);
    m_tiles.assign(indexOf({0, m_size.y}), Tile{});
    for (const Wall& wall : world.walls) {
        add(wall);
    }
    for (const Trail& trail : world.trails) {
        add(world.arena, trail);
    }
    for (const Item& item : world.items) {
        setFood(cellAt(item.course.positionAt(world.clock)), true);
    }
}

void Grid::add(const Wall& wall) {
    const Cell end{std::min(wall.corner.x + wall.extent.x, m_size.x),
                   std::min(wall.corner.y + wall.extent.y, m_size.y)};
    for (int y = std::max(wall.corner.y, 0); y < end.y; ++y) {
        for (int x = std::max(wall.corner.x, 0); x < end.x; ++x) {
            m_tiles[indexOf({x, y})].wall = true;
        }
    }
}

void Grid::add(const Arena& arena, const Trail& trail) {
    forEachCell(arena, trail, [&](Cell cell, int index) {
        if (!onBoard(m_size, cell)) {
            return;
        }
        Tile& tile = m_tiles[indexOf(cell)];
        if (tile.covers < std::numeric_limits<std::uint8_t>::max()) {
            ++tile.covers;
        }
        if (index > 0 && !trail.ghost) {
            tile.body = static_cast<std::int16_t>(trail.id);
        }
    });
}

void Grid::setFood(Cell cell, bool food) {
    if (onBoard(m_size, cell)) {
        m_tiles[indexOf(cell)].food = food;
    }
}

}  // namespace snakeway
