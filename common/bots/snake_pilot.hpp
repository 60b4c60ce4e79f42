#pragma once

#include <vector>

#include "common/bots/goals.hpp"

namespace snakeway {

/// Steers snakes. One survey of a world serves all of them.
class SnakePilot {
public:
    void survey(const World& world);

    /// The way for the next step: the shortest to the goal of those that leave room to live.
    [[nodiscard]] Direction steer(const World& world, const Road& road, const Trail& trail, const Goal& goal,
                                  const Skill& skill, Random& random);

private:
    struct Trip;

    /// What lies beyond one first step.
    struct Prospect {
        /// The open cells found, up to as many as were asked for.
        int room = 0;
        /// In steps; an estimate if the search did not get there.
        int distance = 0;
    };

    void claimPathOf(const Arena& arena, const Trail& trail);
    [[nodiscard]] bool passable(const Trip& trip, Cell cell, int step) const;
    [[nodiscard]] Prospect explore(const Trip& trip, Cell first);

    Cell m_board;
    /// For each cell, the step from now on which it can first be entered.
    std::vector<std::uint16_t> m_opensAt;
    /// For each cell, a snake that is heading straight for it.
    std::vector<std::int16_t> m_claimedBy;
    /// For each cell, the number of the last search that reached it.
    std::vector<std::uint32_t> m_reachedBy;
    std::uint32_t m_searches = 0;
    std::vector<Cell> m_queue;
    Grid m_grid;
};

}  // namespace snakeway
