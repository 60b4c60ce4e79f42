#include "client/web/web_window.hpp"

#include <utility>

namespace snakeway {
namespace {

// clang-format off
constexpr auto kKeyCodes = std::to_array<std::string_view>({
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM",
    "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ",
    "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter", "Escape", "Tab", "Backspace",
    "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
    "ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight",
    "Comma", "Period", "Slash", "Backslash", "Semicolon", "Quote", "Backquote", "BracketLeft", "BracketRight",
    "Minus", "Equal", "NumpadAdd", "NumpadSubtract",
});
// clang-format on
static_assert(kKeyCodes.size() == static_cast<std::size_t>(Key::None), "One for each Key, in its order");

}  // namespace

std::optional<InputEvent> WebWindow::poll() {
    if (m_events.empty()) {
        return std::nullopt;
    }
    InputEvent event = std::move(m_events.front());
    m_events.pop_front();
    if (const auto* edit = std::get_if<TextBoxEvent>(&event); edit != nullptr && m_textBox) {
        // So that the box is put right if the editor refuses the change.
        m_textBox->text = edit->text;
    }
    return event;
}

void WebWindow::showPointer(bool shown) {
    if (std::exchange(m_pointerShown, shown) != shown) {
        pageShowPointer(shown);
    }
}

void WebWindow::showTextBox(const std::optional<TextBox>& box) {
    if (std::exchange(m_textBox, box) == box) {
        return;
    }
    if (box) {
        pageShowTextBox(box->area.x, box->area.y, box->area.width, box->area.height, box->text.c_str(),
                        box->placeholder.c_str(), box->maxCharacters, box->secret);
    } else {
        pageHideTextBox();
    }
}

Key keyWithCode(std::string_view code) {
    return static_cast<Key>(std::ranges::find(kKeyCodes, code) - kKeyCodes.begin());
}

}  // namespace snakeway
