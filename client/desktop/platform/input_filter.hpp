#pragma once

#include <bitset>
#include <optional>

#include "client/ports/input_events.hpp"

namespace snakeway {

/// A key as the system reports it.
struct KeyReport {
    /// Key::None where the game does not know the key, and where there is no Latin letter on it.
    Key key = Key::None;
    Key letter = Key::None;
    bool control = false;
    bool alt = false;
    bool shift = false;
};

/// Anything that the system calls a joystick.
struct Joystick {
    int index = 0;
    /// 0 once it is unplugged.
    unsigned buttons = 0;
    unsigned vendor = 0;
};

/// Corrects what the system reports of keys and joysticks, and drops what is not meant for the game.
class InputFilter {
public:
    /// Nothing for a report that the game has no use for.
    using Outcome = std::optional<InputEvent>;

    [[nodiscard]] Outcome focus(bool focused);
    [[nodiscard]] Outcome key(const KeyReport& report, bool down);
    [[nodiscard]] Outcome padPlug(const Joystick& pad, bool connected);
    [[nodiscard]] Outcome padButton(const Joystick& pad, unsigned button, bool down) const;
    /// `cross` is the d-pad. Each axis is from -1 to 1, y down.
    [[nodiscard]] Outcome padStick(const Joystick& pad, Point stick, Point cross) const;

    [[nodiscard]] bool newestKeyHeld() const { return m_held[m_newest]; }

private:
    std::bitset<static_cast<std::size_t>(Key::None)> m_held;
    std::size_t m_newest = 0;
    /// The joysticks that were plugged in and were no gamepads.
    std::bitset<kMaxPads> m_ignored;
    /// Pads report to every window, focused or not.
    bool m_focused = true;
};

}  // namespace snakeway
