#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "client/ports/geometry.hpp"

// What a person does to the window, with no trace of the library that reported it.

namespace snakeway {

// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Up, Down, Left, Right, Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    Comma, Period, Slash, Backslash, Semicolon, Quote, Backquote, LeftBracket, RightBracket, Minus, Equal,
    NumpadPlus, NumpadMinus,
    None,
};
// clang-format on

struct KeyEvent {
    Key key = Key::None;
    bool down = true;
    /// Sent again because the key is being held.
    bool repeat = false;
    bool control = false;
    bool shift = false;
    /// `key` may name a place on a US keyboard. This is the letter there now, for shortcuts like Ctrl+V.
    Key printed = key;
};

/// One typed character, as UTF-8.
struct TextEvent {
    std::string text;
};

/// The window's own text box was edited, and this is all that it holds. See Window::showTextBox.
struct TextBoxEvent {
    std::string text;
};

enum class PointerAction : std::uint8_t { Move, Press, Release };

/// A mouse or a finger, in pixels.
struct PointerEvent {
    PointerAction action = PointerAction::Move;
    Point position;
    /// The right button.
    bool secondary = false;
    /// A finger, which has no position between its release and the next press.
    bool touch = false;
    /// Tells apart the fingers that are down together.
    int finger = 0;
};

struct WheelEvent {
    /// Positive is away from the user.
    float steps = 0;
    Point position;
};

inline constexpr int kMaxPads = 8;

/// Named as on an Xbox pad.
enum class PadButton : std::uint8_t { A, B, X, Y, LeftShoulder, RightShoulder, Select, Start };

struct PadButtonEvent {
    int pad = 0;
    PadButton button = PadButton::A;
    bool down = true;
};

/// The d-pad while it is pressed, and otherwise the left stick. Each axis is from -1 to 1, y down.
struct PadStickEvent {
    int pad = 0;
    Point stick;
};

struct PadPlugEvent {
    int pad = 0;
    bool connected = true;
};

/// The window lost the keyboard, so no release will come for what is held.
struct FocusLostEvent {};

/// The window was resized or uncovered.
struct RedrawEvent {};

struct CloseEvent {};

using InputEvent = std::variant<KeyEvent, TextEvent, TextBoxEvent, PointerEvent, WheelEvent, PadButtonEvent,
                                PadStickEvent, PadPlugEvent, FocusLostEvent, RedrawEvent, CloseEvent>;

}  // namespace snakeway
