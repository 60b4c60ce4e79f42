#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/scene/camera.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/widgets.hpp"

namespace snakeway {

/// Steers a spectator's camera, live or in a replay.
class SpectatorControls {
public:
    /// A replay keeps the arrow keys for time, and the stick too until the camera is roaming.
    SpectatorControls(Context& context, Camera& camera, bool arrowsPan);

    bool handle(const InputEvent& event, const World& world);
    void update(float seconds);
    /// Lets go of whatever is held.
    void release();

    [[nodiscard]] bool hudShown() const { return m_hudShown; }
    /// Somebody has lately touched a key or the pointer, so the buttons should show.
    [[nodiscard]] bool recentlyUsed() const;
    void wake() { m_lastTouched = m_context->now; }

    /// The cameras, for the pointer.
    [[nodiscard]] std::vector<Button> buttons(const std::shared_ptr<const World>& world);
    [[nodiscard]] std::vector<Hint> hints() const;

private:
    bool handleKey(const KeyEvent& event, const World& world);
    bool handlePad(PadButton button, const World& world);
    bool handlePointer(const PointerEvent& event, const World& world);
    /// The next player, or the one before.
    void followNext(const World& world, int step);
    void followAt(const World& world, Point pixel);

    Context* m_context;
    Camera* m_camera;
    bool m_arrowsPan;
    bool m_hudShown = true;
    Time m_lastTouched;
    /// By Direction.
    std::array<bool, 4> m_panKeys{};
    Point m_stick;
    std::optional<Point> m_dragFrom;
    int m_dragFinger = 0;
    float m_dragged = 0;
    int m_padZooms = 0;
};

}  // namespace snakeway
