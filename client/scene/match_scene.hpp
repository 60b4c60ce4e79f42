#pragma once

#include <span>

#include "client/scene/art.hpp"
#include "client/scene/camera.hpp"
#include "client/scene/effects.hpp"
#include "client/scene/snakes.hpp"

namespace snakeway {

/// Draws a match: the ground, everyone on it, warnings and effects. Live play, spectating and
/// replays all use it, and it never asks which mode is running.
class MatchScene {
public:
    explicit MatchScene(const Art& art) : m_art(&art), m_batch(art.atlas()), m_effects(art) {}

    /// Once a frame, with the events since the last. `seconds` is the match's own time: less in
    /// slow motion, and 0 in a pause.
    void update(const View& view, std::span<const Event> events, float seconds, const SceneOptions& options);

    /// Paints every pixel of the camera's viewport. Once for each viewport.
    void draw(Canvas& canvas, const View& view, const Camera& camera, const SceneOptions& options);

    /// Drops the effects in flight, after a seek.
    void reset();

private:
    void drawSnakes(const DrawContext& context, const View& view);
    void drawField(const DrawContext& context, const View& view, const SceneOptions& options);

    const Art* m_art;
    Batch m_batch;
    Effects m_effects;
    SnakePainter m_snakes;
};

}  // namespace snakeway
