#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/ports/canvas.hpp"
#include "client/ports/input_events.hpp"

namespace snakeway {

/// A line of text that is being typed.
struct TextBox {
    /// In pixels.
    Rect area;
    std::string text;
    std::string placeholder;
    int maxCharacters = 0;
    bool secret = false;

    bool operator==(const TextBox&) const = default;
};

/// Where the game is shown and played. Tests use one with no display.
class Window {
public:
    virtual ~Window() = default;

    [[nodiscard]] virtual Canvas& canvas() = 0;

    /// The oldest event that is waiting. It never blocks.
    [[nodiscard]] virtual std::optional<InputEvent> poll() = 0;

    /// False while minimised, when drawing would be wasted.
    [[nodiscard]] virtual bool visible() const = 0;

    [[nodiscard]] virtual bool fullscreen() const = 0;
    virtual void setFullscreen(bool fullscreen) = 0;

    virtual void showPointer(bool shown) = 0;
    /// Postpones the screen saver, which gamepad input and spectating do not.
    virtual void keepAwake() = 0;

    /// The character that the keyboard's layout puts on a key, or nothing if that is not known.
    [[nodiscard]] virtual std::string legendOf(Key key) const = 0;

    /// Fingers are the main way to use it.
    [[nodiscard]] virtual bool touchScreen() const { return false; }

    /// Whether it lays a text box of the system's over ours, with the system's keyboard and clipboard.
    [[nodiscard]] virtual bool hasTextBox() const { return false; }
    /// Called after each frame. Edits come back as TextBoxEvent, and Enter and Escape as keys.
    virtual void showTextBox(const std::optional<TextBox>& /*box*/) {}

    [[nodiscard]] virtual std::string clipboard() = 0;
    virtual void setClipboard(std::string_view text) = 0;
};

}  // namespace snakeway
