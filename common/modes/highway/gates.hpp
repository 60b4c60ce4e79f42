#pragma once

#include <vector>

#include "common/rules/play.hpp"

namespace snakeway::highway {

/// Announces the gates of a heat, timed so that the last leaves the road as the heat ends.
class GateKeeper {
public:
    /// Starts over for a heat that begins now.
    void beginHeat(const World& world);
    void dispatch(const Play& play);

private:
    Tick m_nextLeavesAt{};
};

/// Where a solid player's head or car stood when the tick began.
struct Approach {
    PlayerId player = kNobody;
    Vec from;
};

/// Must be taken before any shove, which can carry a car over a gate's line too.
[[nodiscard]] std::vector<Approach> approaches(const World& world);

/// Banks or spills the cargo of everyone who crossed a gate's line on this tick, from either side.
void judgeGates(const Play& play, const std::vector<Approach>& players);

}  // namespace snakeway::highway
