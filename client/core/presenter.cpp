#include "client/core/presenter.hpp"

#include "common/world/bodies.hpp"

namespace snakeway {
namespace {

/// A glide changes an entity's pace by at most this share.
constexpr double kGlideRate = 0.5;

/// How near a rival must be to start gliding from the past into the present. The distance is measured in a
/// snapshot up to `span` ticks old, and the glide must end before the two can meet head on.
Fixed reachFor(double span) {
    constexpr double kClosingSpeed = 600;
    return 3 * kCellSize + static_cast<Fixed>(kClosingSpeed * (span + span / kGlideRate));
}

/// The part of an entity whose place is in doubt: a snake's head, or a whole mover.
Box frontOf(const Trail& trail) {
    return boxOf(trail.head);
}

Box frontOf(const Mover& mover) {
    return boxOf(mover);
}

std::vector<Box> frontsOf(const World& world, std::span<const PlayerId> seats) {
    std::vector<Box> fronts;
    for (const PlayerId seat : seats) {
        if (const Trail* trail = findById(world.trails, seat)) {
            fronts.push_back(frontOf(*trail));
        } else if (const Mover* mover = findById(world.movers, seat)) {
            fronts.push_back(frontOf(*mover));
        }
    }
    return fronts;
}

/// Hides what one of our players has reached, ahead of the server saying who got it.
void hideTakenItems(View& view, std::span<const PlayerId> seats) {
    const auto isOurs = [&](PlayerId id) { return std::ranges::find(seats, id) != seats.end(); };
    for (const TrailView& trail : view.trails) {
        if (!isOurs(trail.id) || trail.ghost) {
            continue;
        }
        const auto front = std::span(trail.spine).first(std::min<std::size_t>(trail.spine.size(), 3));
        std::erase_if(view.items, [&](const CourseView<Item>& item) {
            return inTicks(item.state.takeableAt) <= view.clock &&
                   std::ranges::find(front, item.position) != front.end();
        });
    }
}

}  // namespace

struct Presenter::Frame {
    const World& confirmed;
    const Timeline& timeline;
    FrameTimes times;
    std::vector<Box> ours;
    /// In ticks, since the last frame.
    double elapsed;
    /// Poses that the last frame took from after this were guesses.
    double certainUntil;
};

template <typename Entity, typename Pose, typename Fade>
void Presenter::show(const Frame& frame, const std::vector<Entity>& entities,
                     std::map<EntityId, Shown<Pose, Fade>>& shown, std::vector<Pose>& poses) {
    std::erase_if(shown, [&](const auto& entry) {
        const Entity* entity = findById(entities, entry.first);
        return entity == nullptr || entity->life != entry.second.life;
    });
    const double span = frame.times.present - frame.times.past;
    const double glide = kGlideRate * frame.elapsed / std::max(span, 1.0);
    poses.reserve(entities.size());
    for (const Entity& entity : entities) {
        const bool near = std::ranges::any_of(frame.ours, [&](const Box& ours) {
            return overlap(ours.grown(reachFor(span)), frontOf(entity));
        });
        const auto [entry, isNew] = shown.try_emplace(entity.id);
        Shown<Pose, Fade>& last = entry->second;
        if (!isNew && last.tick > frame.certainUntil) {
            if (const auto truth = frame.timeline.at(last.tick).pose(entity)) {
                last.fade.correct(last.pose, *truth);
            }
        }
        const double wanted = near ? 1 : 0;
        last.life = entity.life;
        last.nearness = isNew ? wanted : std::clamp(wanted, last.nearness - glide, last.nearness + glide);
        last.tick = frame.times.past + span * last.nearness;
        auto pose = frame.timeline.at(last.tick).pose(entity);
        // An entity that did not yet exist at that moment is drawn where it first appeared.
        last.pose =
            pose ? std::move(*pose) : *Between(frame.confirmed, frame.confirmed, last.tick).pose(entity);
        last.fade.apply(poses.emplace_back(last.pose), frame.elapsed);
    }
}

View Presenter::compose(Time now, const WorldPtr& confirmed, const Timeline& timeline, FrameTimes times,
                        std::span<const PlayerId> seats) {
    const Frame frame{.confirmed = *confirmed,
                      .timeline = timeline,
                      .times = times,
                      .ours = frontsOf(*confirmed, seats),
                      .elapsed = std::max(0.0, inTicks(now - m_lastFrameAt)),
                      .certainUntil = inTicks(m_lastConfirmed)};
    m_lastFrameAt = now;
    m_lastConfirmed = confirmed->tick;

    View view{.world = confirmed, .tick = times.present, .clock = timeline.at(times.present).clock()};
    show(frame, confirmed->trails, m_trails, view.trails);
    show(frame, confirmed->movers, m_movers, view.movers);
    placeCourses(view);
    hideTakenItems(view, seats);
    return view;
}

}  // namespace snakeway
