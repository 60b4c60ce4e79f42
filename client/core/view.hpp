#pragma once

#include <memory>
#include <vector>

#include "client/core/point.hpp"
#include "common/world/world.hpp"

namespace snakeway {

[[nodiscard]] inline Point toPoint(Vec position) {
    return {static_cast<float>(position.x) / kUnit, static_cast<float>(position.y) / kUnit};
}

[[nodiscard]] inline Point unitOf(Direction direction) {
    const Cell step = neighbour({}, direction);
    return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

[[nodiscard]] inline double inTicks(Tick tick) {
    return static_cast<double>(tick.count());
}

struct TrailView {
    PlayerId id = kNobody;
    int life = 0;
    /// The centre line, head first: the head, each cell's centre, and the tail's tip. It is unbroken:
    /// where the arena wraps it runs on past the edge, and is drawn again shifted by the arena's size.
    std::vector<Point> spine;
    /// The last turn asked for, which the eyes show before the body takes it.
    Direction gaze = Direction::Right;
    int length = 0;
    bool ghost = false;
    bool boosting = false;
};

struct MoverView {
    /// The nearest whole state; `position` is the one to draw.
    Mover state;
    Point position;
};

template <typename Entity>
struct CourseView {
    Entity state;
    Point position;
};

/// One frame's picture of the game. Live play, spectating and replays all come down to this.
struct View {
    /// The confirmed world for the arena, names, scores and phase. Never null in a view that is handed out.
    std::shared_ptr<const World> world;
    /// World::tick and World::clock of the moment shown, with their fractions.
    double tick = 0;
    double clock = 0;
    /// Each sorted by id. `scheduled` includes what is announced but still outside the arena.
    std::vector<TrailView> trails;
    std::vector<MoverView> movers;
    std::vector<CourseView<Scheduled>> scheduled;
    std::vector<CourseView<Item>> items;
};

/// The picture at `tick`, which lies from `from`'s tick to `to`'s. They may be the same world.
[[nodiscard]] View blend(const std::shared_ptr<const World>& from, const std::shared_ptr<const World>& to,
                         double tick);

}  // namespace snakeway
