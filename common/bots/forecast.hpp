#pragma once

#include <array>
#include <cstdint>

#include "common/rules/road.hpp"

namespace snakeway {

/// The places near a car from which, a little later, it could still dodge all traffic for a while.
///
/// It works backwards through time on a coarse lattice, one row of it to a machine word: a place is
/// safe if it is clear and a safe place of the next moment is within a gentle move.
class Forecast {
public:
    /// Looks at the span from `from` to `until`, both counted from now.
    Forecast(const World& world, const Road& road, const Mover& car, Tick from, Tick until);

    [[nodiscard]] bool isSafe(Vec position) const;

private:
    static constexpr int kColumns = 64;
    static constexpr int kRows = 40;
    static constexpr Vec kPitch = inUnits(8, 24);
    static constexpr Tick kMoment{8};
    static constexpr int kColumnsPerMoment = 3;

    using Lattice = std::array<std::uint64_t, kRows>;

    /// Calls `visit(row, columns)` for the lattice points within a box.
    void forPointsIn(const Box& box, auto&& visit) const;
    void stepBack();

    Fixed m_left;
    Lattice m_safe{};
};

}  // namespace snakeway
