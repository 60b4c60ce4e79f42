#pragma once

#include <vector>

#include "common/rules/play.hpp"

namespace snakeway::highway {

/// Announces the gates of a heat, timed so that the last leaves the road as the heat ends.
class GateSchedule {
public:
    /// Starts over for a heat that begins now.
    void beginHeat(const World& world);
    void dispatch(const Play& play);

private:
    Tick m_nextLeavesAt{};
};

/// Banks or spills the cargo of everyone who crossed a gate's line on this tick, from either side.
/// `bodies` must be from before any shove, which can carry a car over the line too.
void judgeGates(const Play& play, const std::vector<Body>& bodies);

}  // namespace snakeway::highway
