#pragma once

#include <algorithm>
#include <memory>
#include <span>

#include "client/scene/art.hpp"
#include "client/scene/camera.hpp"

namespace snakeway {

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

/// Draws a match: the ground, everyone on it, warnings and effects. Live play, spectating and
/// replays all use it, and it never asks which mode is running.
class MatchScene {
public:
    explicit MatchScene(const Art& art);
    ~MatchScene();

    /// Once a frame, with the events since the last. `seconds` is the match's own time: less in
    /// slow motion, and 0 in a pause.
    void update(const View& view, std::span<const Event> events, float seconds, const SceneOptions& options);

    /// Paints every pixel of the camera's viewport. Once for each viewport.
    void draw(Canvas& canvas, const View& view, const Camera& camera, const SceneOptions& options);

    /// Drops the effects in flight, after a seek.
    void reset();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
