#include "client/scene/camera.hpp"

#include "client/animation/motions.hpp"
#include "client/scene/ground.hpp"

namespace snakeway {
namespace {

constexpr float kClosestZoom = 4;
constexpr float kCloseUpZoom = 1.6F;
/// Where it has to pick a part of the arena anyway, the director goes nearer than a player would.
constexpr float kDirectorZoom = 1.35F;
/// In units: what someone who steers by the shared screen sees on every side, at the least.
constexpr float kRoomAhead = 400;

bool scrollsAcross(const Arena& arena) {
    return arena.view.x > 0 && arena.size.x > arena.view.x;
}

bool scrollsDown(const Arena& arena) {
    return arena.view.y > 0 && arena.size.y > arena.view.y;
}

/// Where the middle of a window `span` long may be, so that it stays on something `length` long.
float clampedMiddle(float middle, float span, float start, float length) {
    return span >= length ? start + length / 2
                          : std::clamp(middle, start + span / 2, start + length - span / 2);
}

Rect withSomeArea(const Rect& area) {
    return {area.x, area.y, std::max(1.F, area.width), std::max(1.F, area.height)};
}

}  // namespace

bool fitsOneView(const Arena& arena) {
    return !scrollsAcross(arena) && !scrollsDown(arena);
}

void Camera::setViewport(const Rect& viewport, const Rect& safeArea) {
    const float before = playScale();
    m_viewport = withSomeArea(viewport);
    m_safeArea = withSomeArea(safeArea);
    m_shot.scale *= playScale() / before;
}

void Camera::play(PlayerId player) {
    enter(CameraMode::Play, player);
}

void Camera::follow(PlayerId player) {
    enter(CameraMode::Follow, player);
}

void Camera::closeUp(PlayerId player) {
    follow(player);
    m_zoom = kCloseUpZoom;
}

void Camera::showWhole() {
    enter(CameraMode::Whole, kNobody);
}

void Camera::direct() {
    if (m_mode != CameraMode::Director) {
        enter(CameraMode::Director, kNobody);
    }
}

void Camera::pan(Point pixels) {
    startRoaming();
    m_focus = m_focus + pixels * (1 / m_shot.scale);
}

void Camera::zoom(float factor) {
    if (m_mode == CameraMode::Play) {
        return;
    }
    if (m_mode != CameraMode::Follow) {
        startRoaming();
    }
    m_zoom = std::clamp(m_zoom * factor, std::min(1.F, wholeScale() / playScale()), kClosestZoom);
}

void Camera::update(const View& view, std::span<const Event> events, float seconds) {
    const World& world = *view.world;
    if (world.match.number != m_match || world.arena.ground != m_arena.ground) {
        m_placed = false;
    }
    m_match = world.match.number;
    m_arena = world.arena;
    if (!m_placed && m_mode != CameraMode::Roam) {
        m_focus = boundsOf(m_arena).centre();
    }
    m_group = m_mode == CameraMode::Director ? sharedScreenBounds(view) : std::nullopt;
    if (m_group) {
        m_subject = kNobody;
    } else if (m_mode == CameraMode::Director) {
        m_subject = m_director.choose(view, events, seconds);
        m_zoom = scrollsAcross(m_arena) && scrollsDown(m_arena) ? kDirectorZoom : 1;
    }

    const Shot target = aim(view);
    if (!m_placed) {
        m_shot = target;
        m_lead = target.centre;
        m_placed = true;
    }
    const float share = approach(seconds, halfLife(lengthOf(target.centre - m_shot.centre)));
    m_lead = mix(m_lead, target.centre, share);
    m_shot.centre = mix(m_shot.centre, m_lead, share);
    m_shot.scale *= std::pow(target.scale / m_shot.scale, approach(seconds, 0.12F));
}

Transform Camera::transform() const {
    return {m_shot.scale, m_safeArea.centre() - m_shot.centre * m_shot.scale};
}

Rect Camera::visible() const {
    Rect area = Rect::around(transform().undo(m_viewport.centre()), m_viewport.size() * (1 / m_shot.scale));
    if (m_arena.ground == Ground::Road) {
        area = area.within({area.x, 0, area.width, boundsOf(m_arena).height});
    }
    if (m_mode != CameraMode::Play) {
        return area;
    }
    const Point view = toPoint(m_arena.view);
    const Point size{scrollsAcross(m_arena) ? std::min(view.x, area.width) : area.width,
                     scrollsDown(m_arena) ? std::min(view.y, area.height) : area.height};
    return Rect::around({clampedMiddle(m_shot.centre.x, size.x, area.x, area.width),
                         clampedMiddle(m_shot.centre.y, size.y, area.y, area.height)},
                        size);
}

Vec Camera::toArena(Point pixel) const {
    const Point place = transform().undo(pixel) * kUnit;
    return {static_cast<Fixed>(std::lround(place.x)), static_cast<Fixed>(std::lround(place.y))};
}

void Camera::enter(CameraMode mode, PlayerId subject) {
    if (mode != m_mode) {
        m_zoom = 1;
    }
    m_mode = mode;
    m_subject = subject;
}

void Camera::startRoaming() {
    if (m_mode != CameraMode::Roam) {
        enter(CameraMode::Roam, kNobody);
        m_focus = m_shot.centre;
        m_zoom = m_shot.scale / playScale();
    }
}

float Camera::wholeScale() const {
    const Rect bounds = framedBoundsOf(m_arena);
    return std::min(m_safeArea.width / bounds.width, m_safeArea.height / bounds.height);
}

float Camera::playScale() const {
    return std::max(viewScale(), m_leastScale);
}

// An axis that does not scroll is shown whole. One that does may be cropped by a narrow window.
float Camera::viewScale() const {
    const Rect bounds = framedBoundsOf(m_arena);
    const Point view = toPoint(m_arena.view);
    if (scrollsAcross(m_arena) && scrollsDown(m_arena)) {
        return std::max(m_viewport.width / view.x, m_viewport.height / view.y);
    }
    if (scrollsAcross(m_arena)) {
        return m_safeArea.height / bounds.height;
    }
    return scrollsDown(m_arena) ? m_safeArea.width / bounds.width : wholeScale();
}

float Camera::halfLife(float distance) const {
    switch (m_mode) {
    case CameraMode::Roam: return 0.03F;
    case CameraMode::Director: return m_group ? 0.06F : 0.25F;
    default: break;
    }
    // It follows a near target tightly, and glides more slowly to a far one, such as a respawn.
    return std::lerp(0.06F, 0.15F, std::min(1.F, distance * m_shot.scale / m_safeArea.height));
}

Camera::Shot Camera::aim(const View& view) {
    if (m_group) {
        const Rect wanted = m_group->grown(kRoomAhead);
        const float fit = std::min(m_safeArea.width / wanted.width, m_safeArea.height / wanted.height);
        const float scale = std::max(wholeScale(), std::min(fit, viewScale()));
        m_focus = wanted.centre();
        return {keptInside(m_focus, scale), scale};
    }
    if (const std::optional<Point> place = placeOf(view, m_subject)) {
        m_focus = *place;
    }
    const bool whole =
        m_mode == CameraMode::Whole || (m_mode == CameraMode::Director && m_subject == kNobody);
    const float scale = whole ? wholeScale() : playScale() * m_zoom;
    const Point centre = keptInside(m_focus, scale);
    if (m_mode == CameraMode::Roam) {
        m_focus = centre;
    }
    return {centre, scale};
}

Point Camera::keptInside(Point centre, float scale) const {
    const Rect bounds = framedBoundsOf(m_arena);
    Point span = m_safeArea.size() * (1 / scale);
    if (m_mode == CameraMode::Play) {
        const Point view = toPoint(m_arena.view);
        span = {scrollsAcross(m_arena) ? std::min(span.x, view.x) : span.x,
                scrollsDown(m_arena) ? std::min(span.y, view.y) : span.y};
    }
    return {clampedMiddle(centre.x, span.x, bounds.x, bounds.width),
            clampedMiddle(centre.y, span.y, bounds.y, bounds.height)};
}

}  // namespace snakeway
