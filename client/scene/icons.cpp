#include "client/scene/icons.hpp"

#include "client/scene/director.hpp"
#include "client/scene/entities.hpp"
#include "client/scene/gates.hpp"
#include "client/scene/snakes.hpp"
#include "client/scene/tiles.hpp"

namespace snakeway {
namespace {

/// Lets `paint` draw around the origin, in units, as large as `extent` of them fit in `box`.
template <typename Drawing>
void drawFitted(Batch& batch, const Art& art, const Rect& box, Point extent, Drawing paint) {
    const Transform outer = batch.transform();
    const float fit = std::min(box.width / extent.x, box.height / extent.y);
    if (fit <= 0) {
        return;
    }
    batch.setTransform({outer.scale * fit, outer.apply(box.centre())});
    // With a uiScale of 0 nothing counts as distant, so the smallest icon keeps its details.
    paint(DrawContext{
        .batch = batch, .art = art, .visible = Rect::around({}, extent), .still = true, .uiScale = 0});
    batch.setTransform(outer);
}

void drawWhole(Batch& batch, const Art& art, Picture picture, const Rect& box) {
    drawFitted(batch, art, box, art[picture].size(),
               [&](const DrawContext& context) { context.put(picture, {}, art[picture].width); });
}

/// The size, in units, at which a look is drawn as an icon.
Point modelSizeOf(Look look) {
    switch (look) {
    case Look::Snake: return {96, 84};
    case Look::Car:
    case Look::Sedan:
    case Look::Speeder: return {70, 116};
    case Look::Truck:
    case Look::SlowTruck: return {52, 150};
    case Look::GateBarrier: return {64, 32};
    case Look::GateOpening: return {84, 48};
    default: return {32, 32};
    }
}

void drawModel(const DrawContext& context, Look look, PlayerId player) {
    const Point size = modelSizeOf(look);
    const Vec fixedSize{static_cast<Fixed>(size.x * kUnit), static_cast<Fixed>(size.y * kUnit)};
    switch (look) {
    case Look::Snake:
        SnakePainter().draw(
            context, {.id = player, .spine = {{30, -22}, {-14, -22}, {-14, 2}, {-14, 26}, {28, 26}}}, {});
        break;
    case Look::Car:
    case Look::Hero:
    case Look::Monster: drawMover(context, {{.id = player, .look = look, .size = fixedSize}, {}}, 0); break;
    case Look::GateBarrier: drawBarrier(context, Rect::around({}, size), 1); break;
    case Look::GateOpening: drawOpening(context, Rect::around({}, {48, kCell}), 1); break;
    case Look::Food:
    case Look::Cargo: drawItem(context, {{.look = look}, {}}, 0); break;
    default: drawTraffic(context, {{.look = look, .size = fixedSize}, {}}); break;
    }
}

void drawMapMarks(Batch& batch, const View& view, float pixel) {
    for (const Wall& wall : view.world->walls) {
        batch.rect(boundsOf(wall), palette::kMuted);
    }
    for (const auto& [state, position] : view.scheduled) {
        const Point size = toPoint(state.size);
        const Color color = state.look == Look::GateOpening   ? palette::kGo
                            : state.look == Look::GateBarrier ? palette::kDanger
                                                              : palette::kMuted.faded(0.5F);
        batch.rect(
            Rect::around(position, {size.x, std::max(size.y, 2 * pixel)}).within(boundsOf(view.world->arena)),
            color);
    }
    for (const TrailView& trail : view.trails) {
        // A dot every two pixels is as good as the whole body.
        const auto stride = static_cast<std::size_t>(1 + 2 * pixel / kCell);
        const Point dot = Point{1, 1} * std::max(2.5F * pixel, kCell);
        for (std::size_t index = 0; index < trail.spine.size(); index += stride) {
            batch.rect(Rect::around(trail.spine[index], dot).within(boundsOf(view.world->arena)),
                       liveryOf(trail.id).body);
        }
    }
    for (const auto& [state, position] : view.movers) {
        batch.disc(position, std::max(2 * pixel, toPoint(state.size).x / 2),
                   state.look == Look::Monster ? palette::kMonster : liveryOf(state.id).body);
    }
}

}  // namespace

void drawLook(Batch& batch, const Art& art, Look look, const Rect& box, PlayerId player) {
    const float margin = look == Look::Hero || look == Look::Monster ? 12 : 4;
    drawFitted(batch, art, box,
               modelSizeOf(look) + Point{margin + (look == Look::GateOpening ? 14 : 0), margin},
               [&](const DrawContext& context) { drawModel(context, look, player); });
}

void drawBadge(Batch& batch, const Art& art, PlayerId player, const Rect& box) {
    const Livery livery = liveryOf(player);
    drawFitted(batch, art, box, {40, 40}, [&](const DrawContext& context) {
        batch.disc({}, 20, palette::kInk);
        batch.disc({}, 17, livery.body);
        batch.picture(context.patternTile(livery.pattern), {{}, {38, 30}, 0, livery.marking});
    });
}

void drawLogo(Batch& batch, const Art& art, const Rect& box) {
    drawWhole(batch, art, Picture::Logo, box);
}

void drawCrown(Batch& batch, const Art& art, const Rect& box) {
    drawWhole(batch, art, Picture::Crown, box);
}

void drawMinimap(Batch& batch, const View& view, const Rect& box, const Rect& visible,
                 std::span<const PlayerId> locals) {
    const Rect bounds = boundsOf(view.world->arena);
    if (bounds.width <= 0 || bounds.height <= 0) {
        return;
    }
    const Transform outer = batch.transform();
    const float fit = std::min(box.width / bounds.width, box.height / bounds.height);
    batch.setTransform({outer.scale * fit, outer.apply(box.centre() - bounds.centre() * fit)});
    // One pixel of a map that is 160 across.
    const float pixel = std::max(bounds.width, bounds.height) / 160;

    batch.roundedRect(bounds.grown(3 * pixel), 4 * pixel, palette::kInk.faded(0.85F));
    const Rect seen = visible.within(bounds);
    batch.rect(seen, palette::kPanelLight.faded(0.8F));
    drawMapMarks(batch, view, pixel);
    for (const Rect& side : partsOutside(seen.grown(pixel), seen)) {
        batch.rect(side, palette::kPaper.faded(0.8F));
    }
    for (const PlayerId player : locals) {
        if (const std::optional<Point> place = placeOf(view, player)) {
            batch.disc(*place, 5 * pixel, {});
            batch.disc(*place, 3.2F * pixel, liveryOf(player).body);
        }
    }
    batch.setTransform(outer);
}

}  // namespace snakeway
