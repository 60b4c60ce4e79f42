#include "common/world/geometry.hpp"

#include <bit>

namespace snakeway {

std::int64_t squareRoot(std::int64_t value) {
    if (value < 1) {
        return 0;
    }
    std::int64_t root = std::int64_t{1} << ((std::bit_width(static_cast<std::uint64_t>(value)) + 1) / 2);
    while (root > value / root) {
        root = (root + value / root) / 2;
    }
    return root;
}

// Seen from b, the centre of a travels a segment, and b is a box as large as both. They miss only if
// x, y or the segment's normal separates them.
bool meet(const Sweep& a, const Sweep& b) {
    const Vec reach = (a.box.size + b.box.size) / 2;
    const Vec from = a.start() - b.start();
    const Vec to = a.box.centre - b.box.centre;
    if (std::min(from.x, to.x) >= reach.x || std::max(from.x, to.x) <= -reach.x ||
        std::min(from.y, to.y) >= reach.y || std::max(from.y, to.y) <= -reach.y) {
        return false;
    }
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = to.y - from.y;
    return from == to ||
           std::abs(from.x * dy - from.y * dx) < reach.x * std::abs(dy) + reach.y * std::abs(dx);
}

}  // namespace snakeway
