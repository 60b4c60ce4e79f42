#pragma once

#include <span>
#include <vector>

#include "client/audio/match_sounds.hpp"
#include "client/scene/match_scene.hpp"
#include "client/screens/screen.hpp"

namespace snakeway {

/// The HUD's column on the right, with its margins, in layout units.
[[nodiscard]] constexpr float sideBarWidth(Form form) {
    return form == Form::Desktop ? 242 : form == Form::Landscape ? 210 : 0;
}
/// In portrait the HUD has a strip above the arena instead, and another below it, where the thumbs are.
inline constexpr float kTopStrip = 88;
inline constexpr float kBottomStrip = 108;

/// A match seen and heard: through a spectator's camera, or through one for each local player who needs it.
class ArenaView {
public:
    explicit ArenaView(Context& context);

    struct Frame {
        const View& view;
        std::span<const Event> events;
        std::span<const PlayerId> locals;
        /// The cameras move in real time, and the effects in the match's.
        float seconds = 0;
        float matchSeconds = 0;
        /// Off, the arena has the whole window and no names.
        bool hud = true;
        bool heard = true;
    };

    void update(const Frame& frame);
    void draw(Canvas& canvas, const View& view);
    /// After a jump in time.
    void cut();

    /// No local player is in the match, or all of them are out of it.
    [[nodiscard]] bool watching() const { return m_playerCameras.empty(); }
    [[nodiscard]] Camera& spectatorCamera() { return m_spectatorCamera; }
    /// The first is the first player's, or the spectator's.
    [[nodiscard]] std::span<const Camera> cameras() const;

    /// The middle of the picture, in pixels.
    [[nodiscard]] Point centre() const { return m_centre; }

private:
    void assignCameras(const World& world);
    void placeCameras(const Arena& arena);
    [[nodiscard]] std::span<Camera> activeCameras();
    [[nodiscard]] SceneOptions sceneOptions() const;

    Context* m_context;
    Batch m_batch;
    MatchScene m_scene;
    MatchSounds m_sounds;
    Camera m_spectatorCamera;
    std::vector<Camera> m_playerCameras;
    std::vector<PlayerId> m_locals;
    Point m_centre;
    bool m_hud = true;
};

}  // namespace snakeway
