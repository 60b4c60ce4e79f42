#pragma once

#include <cstdint>
#include <string>

#include "client/animation/batch.hpp"
#include "client/core/view.hpp"
#include "client/scene/art.hpp"
#include "client/scene/palette.hpp"
#include "client/scene/pictures.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {

inline constexpr float kCell = static_cast<float>(kCellSize) / kUnit;
inline constexpr Color kShadow = palette::kInk.faded(0.3F);

struct SceneOptions {
    /// Who gets a "you" marker, in the order of the players at this machine.
    std::span<const PlayerId> locals;
    /// No shaking, flashing, bobbing or flying particles.
    bool reducedMotion = false;
    /// Names, markers, signs and pop-ups; off when a spectator hides the HUD.
    bool names = true;
    /// A split screen, whose panes are small, and each pay for their draw calls again.
    bool split = false;

    [[nodiscard]] bool isLocal(PlayerId player) const {
        return std::ranges::find(locals, player) != locals.end();
    }
};

/// What every part of the scene draws with. Lengths are in the arena's units.
struct DrawContext {
    Batch& batch;
    const Art& art;
    /// What lies outside need not be drawn.
    Rect visible;
    /// In seconds, for things that blink or sway.
    double time = 0;
    /// Reduced motion: nothing blinks or sways.
    bool still = false;
    /// How much larger than at 720 lines text and markers are.
    float uiScale = 1;

    /// Pixels to the unit.
    [[nodiscard]] float scale() const { return batch.transform().scale; }
    /// So far out that small things are no longer worth their cost.
    [[nodiscard]] bool distant() const { return scale() < 0.3F * uiScale; }
    /// The length in units of something that is `size` pixels at 720 lines, whatever the zoom.
    [[nodiscard]] float onScreen(float size) const { return size * uiScale / scale(); }

    /// From -1 to 1, `hertz` times a second.
    [[nodiscard]] float wave(double hertz, float phase = 0) const;
    /// Which of two frames is due, at `hertz` pairs a second.
    [[nodiscard]] bool flicker(double hertz, float phase = 0) const { return wave(hertz, phase) > 0; }

    void put(Picture picture, const Stamp& stamp) const { batch.picture(art[picture], stamp); }
    /// `width` wide, in its own proportions.
    void put(Picture picture, Point centre, float width, Color tint = {}, float rotation = 0) const;

    /// One repeat of a pattern, as long as it is wide.
    [[nodiscard]] Frame patternTile(Pattern pattern) const;

    /// Bold, outlined and centred. `size` is in pixels at 720 lines.
    void write(std::string text, Point centre, float size, Color color) const;
};

/// The style of all text in the arena.
[[nodiscard]] TextStyle letteringOf(float pixels, Color color);

/// Sizes of text at 720 lines.
inline constexpr float kNameSize = 14;
inline constexpr float kPopUpSize = 24;

/// Well-mixed bits from three numbers, for variety that is the same on every frame and machine.
[[nodiscard]] std::uint32_t scatter(std::int64_t first, std::int64_t second = 0, std::int64_t third = 0);

/// From 0 to 1: one of the four bytes of `bits`.
[[nodiscard]] inline float shareOf(std::uint32_t bits, unsigned byte) {
    return static_cast<float>((bits >> (8 * byte)) & 255U) / 255;
}

[[nodiscard]] inline Rect boundsOf(const Arena& arena) {
    return {0, 0, toPoint(arena.size).x, toPoint(arena.size).y};
}

[[nodiscard]] inline Rect boundsOf(const Wall& wall) {
    return {wall.corner.x * kCell, wall.corner.y * kCell, wall.extent.x * kCell, wall.extent.y * kCell};
}

}  // namespace snakeway
