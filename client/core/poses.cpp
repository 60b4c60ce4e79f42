#include "client/core/poses.hpp"

#include <algorithm>
#include <cmath>

#include "common/world/motion.hpp"

namespace snakeway {
namespace {

template <typename Entity>
const Entity* sameLifeIn(const std::vector<Entity>& list, const Entity& entity) {
    const Entity* found = findById(list, entity.id);
    return found != nullptr && found->life == entity.life ? found : nullptr;
}

Point mixPoints(Point from, Point to, double fraction) {
    return from + (to - from) * static_cast<float>(fraction);
}

/// `progress` runs from 0 to 1 as the head slides into its cell and the tail out of its last one.
std::vector<Point> spineOf(const Trail& trail, double progress) {
    std::vector<Point> spine;
    spine.reserve(static_cast<std::size_t>(trail.steps.size()) + 1);
    Cell cell = trail.head;
    spine.push_back(toPoint(centreOf(cell)));
    for (int step = 0; step < trail.steps.size(); ++step) {
        cell = neighbour(cell, opposite(trail.steps[step]));
        spine.push_back(toPoint(centreOf(cell)));
    }
    if (spine.size() < 2) {
        return spine;
    }
    const Point head = mixPoints(spine[1], spine[0], progress);
    if (trail.steps.size() >= trail.length) {
        spine.back() = mixPoints(spine.back(), spine[spine.size() - 2], progress);
    }
    spine.front() = head;
    return spine;
}

template <typename Entity>
std::vector<CourseView<Entity>> placed(const std::vector<Entity>& list, double clock) {
    const double whole = std::floor(clock);
    const Tick tick{static_cast<Tick::rep>(whole)};
    std::vector<CourseView<Entity>> views;
    views.reserve(list.size());
    for (const Entity& entity : list) {
        const Point drift = toPoint(entity.course.velocity) * static_cast<float>(clock - whole);
        views.push_back({entity, toPoint(entity.course.positionAt(tick)) + drift});
    }
    return views;
}

}  // namespace

Between::Between(const World& from, const World& to, double tick)
    : m_from(from),
      // Nothing carries over from one match to the next.
      m_to(from.match.number == to.match.number && to.clock >= from.clock ? to : from),
      m_fraction(m_to.tick > from.tick
                     ? std::clamp((tick - inTicks(from.tick)) / inTicks(m_to.tick - from.tick), 0.0, 1.0)
                     : 0.0),
      m_clock(std::lerp(inTicks(from.clock), inTicks(m_to.clock), m_fraction)) {}

std::optional<TrailView> Between::pose(const Trail& trail) const {
    const Trail* earlier = sameLifeIn(m_from.trails, trail);
    const Trail* later = sameLifeIn(m_to.trails, trail);
    if (earlier == nullptr && later == nullptr) {
        return std::nullopt;
    }
    const bool useLater =
        earlier == nullptr || (later != nullptr && inTicks(strideOf(m_to, *later).began) <= m_clock);
    const Trail& shown = useLater ? *later : *earlier;
    const Stride stride = strideOf(useLater ? m_to : m_from, shown);
    const double progress =
        (m_clock - inTicks(stride.began)) / inTicks(std::max(stride.ends - stride.began, Tick{1}));
    const Trail& newest = later != nullptr ? *later : *earlier;
    return TrailView{
        .id = shown.id,
        .life = shown.life,
        .spine = spineOf(shown, shown.odometer == 0 ? 1.0 : std::clamp(progress, 0.0, 1.0)),
        .gaze = newest.turnCount > 0 ? newest.turns.at(static_cast<std::size_t>(newest.turnCount - 1))
                                     : newest.heading,
        .length = shown.length,
        .ghost = shown.ghost,
        .boosting = shown.boosting,
    };
}

std::optional<MoverView> Between::pose(const Mover& mover) const {
    const Mover* earlier = sameLifeIn(m_from.movers, mover);
    const Mover* later = sameLifeIn(m_to.movers, mover);
    if (earlier == nullptr && later == nullptr) {
        return std::nullopt;
    }
    const Mover& start = earlier != nullptr ? *earlier : *later;
    const Mover& end = later != nullptr ? *later : *earlier;
    return MoverView{end, mixPoints(toPoint(start.position), toPoint(end.position), m_fraction)};
}

void placeCourses(View& view) {
    view.scheduled = placed(view.world->scheduled, view.clock);
    view.items = placed(view.world->items, view.clock);
}

View blend(const std::shared_ptr<const World>& from, const std::shared_ptr<const World>& to, double tick) {
    const auto& start = tick >= inTicks(to->tick) ? to : from;
    const Between moment(*start, *to, tick);
    View view{.world = start, .tick = tick, .clock = moment.clock()};
    for (const Trail& trail : view.world->trails) {
        view.trails.push_back(*moment.pose(trail));
    }
    for (const Mover& mover : view.world->movers) {
        view.movers.push_back(*moment.pose(mover));
    }
    placeCourses(view);
    return view;
}

}  // namespace snakeway
