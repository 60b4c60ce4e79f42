#pragma once

#include <optional>

#include "client/core/view.hpp"

namespace snakeway {

/// A moment between two worlds. Each kind of entity has one way to be blended, and it is here.
class Between {
public:
    Between(const World& from, const World& to, double tick);

    [[nodiscard]] double clock() const { return m_clock; }

    /// Where that life of that entity is at this moment, if either world has it.
    [[nodiscard]] std::optional<TrailView> pose(const Trail& trail) const;
    [[nodiscard]] std::optional<MoverView> pose(const Mover& mover) const;

private:
    const World& m_from;
    const World& m_to;
    double m_fraction;
    double m_clock;
};

/// Fills in the view's traffic and items from its world, at its clock.
void placeCourses(View& view);

}  // namespace snakeway
