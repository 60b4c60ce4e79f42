#include "scene/match_scene.hpp"

#include "scene/effects.hpp"
#include "scene/figures.hpp"
#include "scene/gates.hpp"
#include "scene/ground.hpp"
#include "scene/snakes.hpp"
#include "scene/tags.hpp"
#include "scene/tiles.hpp"

namespace snakeway {
namespace {

Rect inPixels(const Rect& area, const Transform& transform) {
    return Rect::around(transform.apply(area.centre()), area.size() * transform.scale);
}

/// The part of a viewport that the arena's floor covers. A road goes on past both its ends.
Rect floorOn(const Rect& viewport, const Arena& arena, const Transform& transform) {
    const Rect floor = inPixels(boundsOf(arena), transform);
    return viewport.within(
        arena.ground == Ground::Road ? Rect{floor.x, viewport.y, floor.width, viewport.height} : floor);
}

/// Text follows the window's height, but not below what can be read.
float uiScaleOf(const Rect& viewport) {
    return std::max(0.85F, std::min(viewport.height / 720, viewport.width / 800));
}

}  // namespace

struct MatchScene::State {
    explicit State(const Art& pictures) : art(pictures), batch(pictures.atlas()), effects(pictures) {}

    void drawSnakes(const Painter& painter, const View& view);
    void drawField(const Painter& painter, const View& view);

    const Art& art;
    Batch batch;
    Effects effects;
    SnakePainter snakes;
};

void MatchScene::State::drawSnakes(const Painter& painter, const View& view) {
    const World& world = *view.world;
    const Rect bounds = boundsOf(world.arena);
    for (const TrailView& trail : view.trails) {
        SnakeExtras extras{effects.bulgesOf(trail.id), world.handling.boostFloor};
        if (!world.arena.wrap || trail.spine.empty()) {
            snakes.draw(painter, trail, extras);
            continue;
        }
        // The spine runs on through copies of the arena; each copy that it touches is moved back.
        const auto [left, right] = std::ranges::minmax(trail.spine, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(trail.spine, {}, &Point::y);
        const Rect extent = Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.grown(kCell);
        forEachTile(extent, bounds.size(), 0, [&](const Tile& copy) {
            extras.shift = copy.area.corner() * -1;
            snakes.draw(painter, trail, extras);
        });
    }
}

void MatchScene::State::drawField(const Painter& painter, const View& view) {
    drawApproaches(painter, view);
    effects.draw(painter, UnderPlayers);
    for (const auto& item : view.items) {
        drawItem(painter, item, view.clock);
    }
    drawSnakes(painter, view);
    for (const auto& vehicle : view.scheduled) {
        drawTraffic(painter, vehicle);
    }
    for (const MoverView& mover : view.movers) {
        drawMover(painter, mover, view.clock);
    }
    drawGatesAndWarnings(painter, view);
}

MatchScene::MatchScene(const Art& art) : m_state(std::make_unique<State>(art)) {}

MatchScene::~MatchScene() = default;

void MatchScene::update(const View& view, std::span<const Event> events, float seconds,
                        const SceneOptions& options) {
    m_state->effects.update(view, events, seconds, options);
}

void MatchScene::draw(Canvas& canvas, const View& view, const Camera& camera, const SceneOptions& options) {
    Batch& batch = m_state->batch;
    Effects& effects = m_state->effects;
    const Arena& arena = view.world->arena;
    const Rect& viewport = camera.viewport();
    const Rect shown = inPixels(camera.visible(), camera.transform());
    Transform transform = camera.transform();
    if (camera.mode() == CameraMode::Play) {
        transform.offset = transform.apply(effects.shakeOf(camera.subject()));
    }
    Painter painter{
        batch,
        m_state->art,
        Rect::around(transform.undo(viewport.centre()), viewport.grown(1).size() * (1 / transform.scale)),
        view.tick / Tick::period::den,
        options.reducedMotion,
        uiScaleOf(viewport)};
    const auto pass = [&](const Rect& clip, auto paint) {
        batch.setTransform(transform);
        paint();
        canvas.setClip(clip.within(viewport));
        batch.flush(canvas);
    };

    pass(viewport, [&] { drawGround(painter, *view.world, view.clock); });
    painter.visible = camera.visible();
    effects.watch(painter);
    pass(arena.wrap ? shown.within(inPixels(boundsOf(arena), transform)) : shown,
         [&] { m_state->drawField(painter, view); });
    pass(viewport, [&] {
        batch.setTransform({});
        for (const Rect& unseen : partsOutside(floorOn(viewport, arena, transform), shown.grown(0.5F))) {
            batch.fill(unseen, palette::kInk.faded(0.5F));
        }
        batch.setTransform(transform);
        effects.draw(painter, OverPlayers);
        if (options.names) {
            drawTags(painter, view, options);
            effects.draw(painter, Captions);
        }
    });
    canvas.setClip(std::nullopt);
}

void MatchScene::reset() {
    m_state->effects = Effects(m_state->art);
}

}  // namespace snakeway
