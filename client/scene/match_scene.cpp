#include "client/scene/match_scene.hpp"

#include "client/scene/entities.hpp"
#include "client/scene/gates.hpp"
#include "client/scene/ground.hpp"
#include "client/scene/tags.hpp"
#include "client/scene/tiles.hpp"

namespace snakeway {
namespace {

/// The part of a viewport that the arena's floor covers. A road goes on past both its ends.
Rect floorOn(const Rect& viewport, const Arena& arena, const Transform& transform) {
    const Rect floor = transform.applyTo(boundsOf(arena));
    return viewport.within(
        arena.ground == Ground::Road ? Rect{floor.x, viewport.y, floor.width, viewport.height} : floor);
}

/// A spine that wraps runs on through copies of the arena. These shifts bring back each that it touches.
std::vector<Point> shiftsInto(Point arena, std::span<const Point> spine) {
    constexpr std::size_t kMostCopies = 128;
    constexpr float kReach = 0.75F * kCell;
    const auto shiftOf = [](float place, float size) {
        return size < kCell ? 0 : -size * std::floor(place / size);
    };
    std::vector<Point> shifts;
    for (const Point point : spine) {
        for (const Point side : {Point{kReach, 0}, Point{-kReach, 0}, Point{0, kReach}, Point{0, -kReach}}) {
            const Point shift{shiftOf(point.x + side.x, arena.x), shiftOf(point.y + side.y, arena.y)};
            if (shifts.size() < kMostCopies && std::ranges::find(shifts, shift) == shifts.end()) {
                shifts.push_back(shift);
            }
        }
    }
    return shifts;
}

/// Text follows the window's height, but not below what can be read.
float uiScaleOf(const Rect& viewport, float density) {
    return std::max(0.85F * density, std::min(viewport.height / 720, viewport.width / 800));
}

}  // namespace

void MatchScene::drawSnakes(const DrawContext& context, const View& view) {
    const World& world = *view.world;
    for (const TrailView& trail : view.trails) {
        SnakeExtras extras{m_effects.bulgesOf(trail.id), world.handling.bareLength};
        if (!world.arena.wrap) {
            m_snakes.draw(context, trail, extras);
            continue;
        }
        for (const Point shift : shiftsInto(boundsOf(world.arena).size(), trail.spine)) {
            extras.shift = shift;
            m_snakes.draw(context, trail, extras);
        }
    }
}

void MatchScene::drawField(const DrawContext& context, const View& view, const SceneOptions& options) {
    drawApproaches(context, view);
    m_effects.draw(context, UnderPlayers);
    for (const auto& item : view.items) {
        drawItem(context, item, view.clock);
    }
    drawSnakes(context, view);
    for (const auto& vehicle : view.scheduled) {
        drawTraffic(context, vehicle);
    }
    // Your own last, so that a crowd never hides it.
    for (const bool local : {false, true}) {
        for (const MoverView& mover : view.movers) {
            if (options.isLocal(mover.state.id) == local) {
                drawMover(context, mover, view.clock);
            }
        }
    }
    drawGatesAndWarnings(context, view);
}

void MatchScene::update(const View& view, std::span<const Event> events, float seconds,
                        const SceneOptions& options) {
    m_effects.update(view, events, seconds, options);
}

void MatchScene::draw(Canvas& canvas, const View& view, const Camera& camera, const SceneOptions& options) {
    const Arena& arena = view.world->arena;
    const Rect& viewport = camera.viewport();
    const Rect shown = camera.transform().applyTo(camera.visible());
    Transform transform = camera.transform();
    if (camera.mode() == CameraMode::Play) {
        transform.offset = transform.apply(m_effects.shakeOf(camera.subject()));
    }
    DrawContext context{
        m_batch,
        *m_art,
        Rect::around(transform.undo(viewport.centre()), viewport.grown(1).size() * (1 / transform.scale)),
        view.tick / Tick::period::den,
        options.reducedMotion,
        uiScaleOf(viewport, canvas.density())};
    const auto pass = [&](const Rect& clip, auto paint) {
        canvas.setClip(clip.within(viewport));
        m_batch.setTransform(transform);
        paint();
        m_batch.flush(canvas);
    };

    m_batch.spareCalls(options.split);
    pass(viewport, [&] { drawGround(context, *view.world, view.clock); });
    context.visible = camera.visible();
    m_effects.watch(context);
    pass(arena.wrap ? shown.within(transform.applyTo(boundsOf(arena))) : shown,
         [&] { drawField(context, view, options); });
    pass(viewport, [&] {
        m_batch.setTransform({});
        for (const Rect& unseen : partsOutside(floorOn(viewport, arena, transform), shown.grown(0.5F))) {
            m_batch.fill(unseen, palette::kInk.faded(0.5F));
        }
        m_batch.setTransform(transform);
        m_effects.draw(context, OverPlayers);
        if (!options.names) {
            return;
        }
        drawGateSigns(context, view);
        const Tags tags(context, view, options, camera.subject());
        tags.drawNames(canvas);
        m_effects.draw(context, Captions);
        if (!options.split) {
            // Text goes over a flush's shapes, and a pop-up should not cover your own marker.
            m_batch.flush(canvas);
            m_batch.setTransform(transform);
        }
        tags.drawOwnMarkers();
    });
    canvas.setClip(std::nullopt);
}

void MatchScene::reset() {
    m_effects = Effects(*m_art);
}

}  // namespace snakeway
