#pragma once

#include "client/scene/draw_context.hpp"

// Everything on the field that is not a snake or a gate.

namespace snakeway {

/// `clock` is the view's.
void drawMover(const DrawContext& context, const MoverView& mover, double clock);
void drawTraffic(const DrawContext& context, const CourseView<Scheduled>& vehicle);
void drawItem(const DrawContext& context, const CourseView<Item>& item, double clock);

/// The flame of a boost, which trails from `nozzle` behind something that is turned by `rotation`.
void drawFlame(const DrawContext& context, Point nozzle, float rotation, float size);

[[nodiscard]] float opacityOf(const DrawContext& context, bool ghost);

/// Whether a time in the world is still to come at a view's `clock`.
[[nodiscard]] inline bool isAhead(Tick time, double clock) {
    return inTicks(time) > clock;
}

}  // namespace snakeway
