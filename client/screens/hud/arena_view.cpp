#include "client/screens/hud/arena_view.hpp"

namespace snakeway {
namespace {

/// The least size of the arena on a phone, in layout units to its own: a snake's cell is then 13 across.
constexpr float kLeastPhoneScale = 0.4F;

/// Two panes stand side by side. Of three, the last has the whole lower half.
Rect paneOf(const Rect& whole, std::size_t index, std::size_t count) {
    if (count <= 2) {
        return columnOf(whole, index, count, 0);
    }
    const Rect half{whole.x, whole.y + (index < 2 ? 0 : whole.height / 2), whole.width, whole.height / 2};
    return index < 2 ? columnOf(half, index, 2, 0) : columnOf(half, index - 2, count - 2, 0);
}

}  // namespace

ArenaView::ArenaView(Context& context)
    : m_context(&context), m_batch(context.art.atlas()), m_scene(context.art), m_sounds(context.audio) {}

void ArenaView::update(const Frame& frame) {
    m_locals.assign(frame.locals.begin(), frame.locals.end());
    m_hud = frame.hud;
    assignCameras(*frame.view.world);
    placeCameras(frame.view.world->arena);
    for (Camera& camera : activeCameras()) {
        camera.update(frame.view, frame.events, frame.seconds);
    }
    m_scene.update(frame.view, frame.events, frame.matchSeconds, sceneOptions());
    if (frame.heard) {
        m_sounds.update(frame.view, frame.events, m_locals, cameras().front().visible());
    }
}

void ArenaView::draw(Canvas& canvas, const View& view) {
    for (std::size_t index = 0; index < cameras().size(); ++index) {
        SceneOptions options = sceneOptions();
        if (options.split) {
            // Only a pane's own player is marked in it.
            options.locals = options.locals.subspan(index, 1);
        }
        m_scene.draw(canvas, view, cameras()[index], options);
    }
    if (cameras().size() > 1) {
        const float left = cameras()[1].viewport().right();
        canvas.setClip(std::nullopt);
        m_batch.fill({left, 0, canvas.size().x - left, canvas.size().y}, palette::kPanel);
        m_batch.flush(canvas);
    }
}

void ArenaView::cut() {
    m_scene.reset();
    m_spectatorCamera.cut();
}

std::span<const Camera> ArenaView::cameras() const {
    return watching() ? std::span(&m_spectatorCamera, 1) : std::span(m_playerCameras);
}

std::span<Camera> ArenaView::activeCameras() {
    return watching() ? std::span(&m_spectatorCamera, 1) : std::span(m_playerCameras);
}

void ArenaView::assignCameras(const World& world) {
    // One who is out keeps their camera through the results, so that the end is no jump.
    const bool anyIn =
        std::ranges::any_of(m_locals, [&](PlayerId id) { return !findById(world.players, id)->out; });
    const bool playing = !m_locals.empty() && (anyIn || (world.match.phase == Phase::Results && !watching()));
    m_playerCameras.resize(!playing ? 0 : fitsOneView(world.arena) ? 1 : m_locals.size());
    for (std::size_t index = 0; index < m_playerCameras.size(); ++index) {
        Camera& camera = m_playerCameras[index];
        if (camera.mode() != CameraMode::Play || camera.subject() != m_locals[index]) {
            camera.play(m_locals[index]);
        }
    }
}

void ArenaView::placeCameras(const Arena& arena) {
    const Canvas& canvas = m_context->window.canvas();
    const Point size = canvas.size();
    const Form form = formOf(canvas);
    const float unit = layoutScaleOf(canvas);
    const float bar = m_hud ? std::round(sideBarWidth(form) * unit) : 0;
    const std::span<Camera> cameras = activeCameras();
    Rect safeArea{0, 0, size.x - bar, size.y};
    if (m_hud && form == Form::Portrait) {
        cutTop(safeArea, kTopStrip * unit, 0);
        cutBottom(safeArea, kBottomStrip * unit, 0);
    }
    // A camera that several players share cannot follow one of them.
    const bool cropped = form != Form::Desktop && m_locals.size() <= cameras.size();
    for (Camera& camera : cameras) {
        camera.setLeastScale(cropped ? kLeastPhoneScale * unit : 0);
    }
    if (cameras.size() > 1) {
        for (std::size_t index = 0; index < cameras.size(); ++index) {
            cameras[index].setViewport(paneOf(safeArea, index, cameras.size()));
        }
    } else {
        // An arena that leaves room for the bar stays in the middle of the window.
        const float shown = std::min(size.x, size.y * arena.size.x / std::max(arena.size.y, 1));
        safeArea.width += fitsOneView(arena) && !cropped ? std::clamp(safeArea.width - shown, 0.F, bar) : 0;
        cameras.front().setViewport({0, 0, size.x, size.y}, safeArea);
    }
    m_centre = safeArea.centre();
}

SceneOptions ArenaView::sceneOptions() const {
    return {m_locals, m_context->preferences.reducedMotion, m_hud, cameras().size() > 1};
}

}  // namespace snakeway
