#include "client/core/view.hpp"

#include "client/core/poses.hpp"

namespace snakeway {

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
