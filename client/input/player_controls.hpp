#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/input/commands.hpp"
#include "client/input/party.hpp"
#include "client/input/thumbs.hpp"
#include "common/base/time.hpp"
#include "common/world/input.hpp"

namespace snakeway {

/// What one person is asking of their snake, car or hero.
struct Intent {
    Steering steering;
    /// Since the last time, oldest first.
    std::vector<Direction> turns;
    /// Where the mouse is while its button is held, in pixels.
    std::optional<Point> pointer;
};

/// Turns keys, pads, the mouse and fingers into each local player's intent.
class PlayerControls {
public:
    PlayerControls(const KeySets& keys, const LocalParty& party) : m_keys(&keys), m_party(&party) {}

    /// Whether the event steers anybody. A swipe counts once it is `swipeLength` pixels long.
    bool handle(const InputEvent& event, float swipeLength);

    /// Once a frame.
    [[nodiscard]] Intent take(int player, Time now);

    void releaseAll();
    /// The first player's.
    [[nodiscard]] Thumbs& thumbs() { return m_thumbs; }

private:
    struct Button {
        /// A bit for each controller that is holding it.
        unsigned holders = 0;
        /// Counts presses, so that of two opposite keys the later wins.
        int order = 0;
        /// A tap lasts until it has been taken and a tick has had time to see it.
        bool fresh = false;
        Time heldUntil{};
    };

    struct HeldInput {
        std::array<Button, kActionCount> buttons;
        std::vector<Direction> turns;
    };

    struct Pad {
        Point stick;
        StickDirection direction;
    };

    bool handleKey(const KeyEvent& event);
    bool handlePadButton(const PadButtonEvent& event);
    void handleStick(int pad, Point stick);
    void handlePointer(const PointerEvent& event, float swipeLength);
    void followSwipe(const PointerEvent& event, float swipeLength);
    void press(Controller controller, Action action, bool down);
    [[nodiscard]] Point sticksOf(int player) const;

    const KeySets* m_keys;
    const LocalParty* m_party;
    std::array<HeldInput, kMaxLocalPlayers> m_heldInput;
    std::array<Pad, kMaxPads> m_pads;
    int m_presses = 0;
    Thumbs m_thumbs;
    std::optional<Point> m_pointer;
    Point m_swipeStart;
    std::optional<Direction> m_lastSwipe;
};

}  // namespace snakeway
