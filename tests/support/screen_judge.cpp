#include "tests/support/screen_judge.hpp"

#include <cmath>

#include "common/world/motion.hpp"

namespace snakeway::testing {
namespace {

constexpr float kCellUnits = static_cast<float>(kCellSize) / kUnit;
constexpr Point kCellExtent{kCellUnits, kCellUnits};

bool boxesMeet(Point one, Point oneSize, Point other, Point otherSize) {
    return std::abs(one.x - other.x) * 2 < oneSize.x + otherSize.x &&
           std::abs(one.y - other.y) * 2 < oneSize.y + otherSize.y;
}

bool meetsTraffic(const View& view, Point centre, Point size) {
    return std::ranges::any_of(view.scheduled, [&](const CourseView<Scheduled>& traffic) {
        return boxesMeet(centre, size, traffic.position, toPoint(traffic.state.size));
    });
}

/// The cell that a snake's head is sliding into.
Point enteredCell(const TrailView& trail) {
    const Point slide = trail.spine[0] - trail.spine[1];
    const float length = std::abs(slide.x) + std::abs(slide.y);
    return length > 0 ? trail.spine[1] + slide * (kCellUnits / length) : trail.spine[0];
}

}  // namespace

bool showsHit(const View& view, PlayerId player) {
    for (const MoverView& mover : view.movers) {
        if (mover.state.id == player) {
            return meetsTraffic(view, mover.position, toPoint(mover.state.size));
        }
    }
    const TrailView* own = findById(view.trails, player);
    if (own == nullptr) {
        return false;
    }
    const Point head = enteredCell(*own);
    const auto atHead = [&](Point point) {
        return boxesMeet(head, kCellExtent * 0.5F, point, kCellExtent * 0.5F);
    };
    return meetsTraffic(view, head, kCellExtent) ||
           std::ranges::any_of(view.trails, [&](const TrailView& rival) {
               return rival.id != player &&
                      (atHead(enteredCell(rival)) || std::ranges::any_of(rival.spine, atHead));
           });
}

bool isBeside(const World& world, PlayerId player, const Mover& other) {
    const Mover* own = findById(world.movers, player);
    return own != nullptr && other.id != player &&
           boxesMeet(toPoint(own->position), toPoint(own->size) + kCellExtent * 2, toPoint(other.position),
                     toPoint(other.size));
}

bool touchesRival(const World& world, PlayerId player) {
    const Mover* own = findById(world.movers, player);
    if (own == nullptr) {
        return false;
    }
    const auto touches = [&](Vec centre, Point size) {
        return boxesMeet(toPoint(own->position), toPoint(own->size) + kCellExtent * 0.25F, toPoint(centre),
                         size);
    };
    return std::ranges::any_of(world.movers,
                               [&](const Mover& other) {
                                   return other.id != player && other.id < kFirstMonsterId &&
                                          touches(other.position, toPoint(other.size));
                               }) ||
           std::ranges::any_of(world.trails, [&](const Trail& trail) {
               return std::ranges::any_of(cellsOf(world.arena, trail),
                                          [&](Cell cell) { return touches(centreOf(cell), kCellExtent); });
           });
}

}  // namespace snakeway::testing
