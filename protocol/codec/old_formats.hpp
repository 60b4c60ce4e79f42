#pragma once

#include "common/world/field.hpp"
#include "common/world/world.hpp"

namespace snakeway {

/// Sets the fields that `format` lacks, where their `blank` is not what the release that wrote it meant.
inline void deriveMissingFields(World& world, Format format) {
    if (format < 2) {
        world.handling.bareLength = world.handling.boostFloor;
        for (Mover& mover : world.movers) {
            mover.bumps = mover.look == Look::Car;
            mover.movement = mover.bumps                ? Movement::Axes
                             : mover.look == Look::Hero ? Movement::Stick
                                                        : Movement::Waypoint;
        }
        for (Scheduled& entity : world.scheduled) {
            const bool gate = entity.look == Look::GateBarrier || entity.look == Look::GateOpening;
            entity.effect = gate ? Effect::Toll : Effect::Wreck;
        }
    }
}

}  // namespace snakeway
