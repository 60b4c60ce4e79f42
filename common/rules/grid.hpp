#pragma once

#include <cstdint>
#include <vector>

#include "common/world/bodies.hpp"

namespace snakeway {

struct Tile {
    /// The solid snake whose body, behind its head, lies here.
    std::int16_t body = kNobody;
    /// How many cells of snakes lie here, heads and ghosts included.
    std::uint8_t covers = 0;
    bool wall : 1 = false;
    bool food : 1 = false;

    [[nodiscard]] bool open() const { return !wall && covers == 0; }
};

/// What lies on each cell of a world, for look-ups in constant time. Off the board is wall.
class Grid {
public:
    void survey(const World& world);
    void add(const Arena& arena, const Trail& trail);
    void setFood(Cell cell, bool food);

    [[nodiscard]] Cell size() const { return m_size; }
    [[nodiscard]] Tile at(Cell cell) const {
        return onBoard(m_size, cell) ? m_tiles[indexOf(cell)] : Tile{.wall = true};
    }

    /// Row by row, for a cell on the board. The first one below it gives the number of cells.
    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        assert(onBoard(m_size, cell) || cell == (Cell{0, m_size.y}));
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(m_size.x) +
               static_cast<std::size_t>(cell.x);
    }

private:
    void add(const Wall& wall);

    Cell m_size;
    std::vector<Tile> m_tiles;
};

}  // namespace snakeway
