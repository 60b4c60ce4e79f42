#pragma once

#include <cstdint>
#include <span>

#include "client/animation/batch.hpp"
#include "client/scene/director.hpp"
#include "common/world/event.hpp"

namespace snakeway {

enum class CameraMode : std::uint8_t {
    /// A player's own: it shows Arena::view and no more, whatever the window's size or shape.
    Play,
    /// A spectator's, on one player; it can zoom.
    Follow,
    Roam,
    Whole,
    Director,
};

/// Decides which part of the arena one viewport shows. It glides, and never jumps within a match.
class Camera {
public:
    /// In pixels. The scene fills all of `viewport`, and fits the arena's view into `safeArea`, a part
    /// of it that the HUD leaves free.
    void setViewport(const Rect& viewport, const Rect& safeArea);
    void setViewport(const Rect& viewport) { setViewport(viewport, viewport); }

    /// In pixels to the unit. Where a player's view would be smaller, as on a phone, it is cropped instead.
    void setLeastScale(float scale) { m_leastScale = scale; }

    void play(PlayerId player);
    void follow(PlayerId player);
    /// Follows from nearer than usual, for a highlight.
    void closeUp(PlayerId player);
    void showWhole();
    void direct();
    /// Moves the view by so many pixels, and starts roaming.
    void pan(Point pixels);
    /// Above 1 is closer. A camera that follows goes on following; a player's own ignores it.
    void zoom(float factor);
    /// The next update goes straight to its target: after a seek, say.
    void cut() { m_placed = false; }

    /// Once a frame, before drawing.
    void update(const View& view, std::span<const Event> events, float seconds);

    [[nodiscard]] CameraMode mode() const { return m_mode; }
    /// Who is followed, or whom the director is watching; else nobody.
    [[nodiscard]] PlayerId subject() const { return m_subject; }
    [[nodiscard]] const Rect& viewport() const { return m_viewport; }
    /// From the arena's units to pixels.
    [[nodiscard]] Transform transform() const;
    /// The part of the plane in which players, traffic and items are shown, in units.
    [[nodiscard]] Rect visible() const;
    /// The place under a pixel, for steerToward.
    [[nodiscard]] Vec toArena(Point pixel) const;

private:
    struct Shot {
        Point centre;
        float scale = 1;
    };

    void enter(CameraMode mode, PlayerId subject);
    void startRoaming();
    /// The scales at which the whole arena fits, at which a player sees it, and at which Arena::view fits.
    [[nodiscard]] float wholeScale() const;
    [[nodiscard]] float playScale() const;
    [[nodiscard]] float viewScale() const;
    [[nodiscard]] float halfLife(float distance) const;
    [[nodiscard]] Shot aim(const View& view);
    [[nodiscard]] Point keptInside(Point centre, float scale) const;

    CameraMode m_mode = CameraMode::Director;
    PlayerId m_subject = kNobody;
    Rect m_viewport{0, 0, 1, 1};
    Rect m_safeArea{0, 0, 1, 1};
    Arena m_arena;
    Director m_director;
    /// Where the subject was last seen, or where roaming has led.
    Point m_focus;
    /// Relative to the scale at which Arena::view fits.
    float m_zoom = 1;
    float m_leastScale = 0;
    /// Where the players are who have no other screen, while the director is keeping them in view.
    std::optional<Rect> m_group;
    Shot m_shot;
    /// Halfway between the target and the shot: a second stage of smoothing, which eases each start.
    Point m_lead;
    std::int32_t m_match = 0;
    bool m_placed = false;
};

/// Whether a player's view holds the whole arena, so that one viewport serves every local player.
[[nodiscard]] bool fitsOneView(const Arena& arena);

}  // namespace snakeway
