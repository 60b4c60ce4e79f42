#pragma once

#include <algorithm>
#include <vector>

#include "client/core/offset_tracker.hpp"
#include "client/core/poses.hpp"

namespace snakeway {

/// The worlds that a frame can draw from: snapshots first, then predictions, by rising tick.
class Timeline {
public:
    void append(const World& world) {
        assert(m_worlds.empty() || m_worlds.back()->tick < world.tick);
        m_worlds.push_back(&world);
    }

    /// Times outside it are held at its ends.
    [[nodiscard]] Between at(double tick) const {
        const auto later = std::ranges::upper_bound(m_worlds, tick, {},
                                                    [](const World* world) { return inTicks(world->tick); });
        const World& from = **(later == m_worlds.begin() ? later : later - 1);
        return {from, later == m_worlds.end() ? from : **later, tick};
    }

private:
    std::vector<const World*> m_worlds;
};

}  // namespace snakeway
