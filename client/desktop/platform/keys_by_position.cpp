#include <array>

#include <SFML/System/String.hpp>

#include "client/desktop/platform/sfml_keys.hpp"

namespace snakeway {
namespace {

using Scan = sf::Keyboard::Scancode;

constexpr auto kKeyRuns = std::to_array<KeyRun<Scan>>({
    {Scan::A, Key::A, 26},
    {Scan::Num0, Key::Digit0},
    {Scan::Num1, Key::Digit1, 9},
    {Scan::Numpad0, Key::Numpad0},
    {Scan::Numpad1, Key::Numpad1, 9},
    {Scan::NumpadEnter, Key::Enter},
    {Scan::F1, Key::F1, 12},
    {Scan::Up, Key::Up},
    {Scan::Down, Key::Down},
    {Scan::Left, Key::Left},
    {Scan::Right, Key::Right},
    {Scan::Space, Key::Space},
    {Scan::Enter, Key::Enter},
    {Scan::Escape, Key::Escape},
    {Scan::Tab, Key::Tab},
    {Scan::Backspace, Key::Backspace},
    {Scan::Insert, Key::Insert},
    {Scan::Delete, Key::Delete},
    {Scan::Home, Key::Home},
    {Scan::End, Key::End},
    {Scan::PageUp, Key::PageUp},
    {Scan::PageDown, Key::PageDown},
    {Scan::LShift, Key::LeftShift},
    {Scan::RShift, Key::RightShift},
    {Scan::LControl, Key::LeftControl},
    {Scan::RControl, Key::RightControl},
    {Scan::LAlt, Key::LeftAlt},
    {Scan::RAlt, Key::RightAlt},
    {Scan::Comma, Key::Comma},
    {Scan::Period, Key::Period},
    {Scan::Slash, Key::Slash},
    {Scan::Backslash, Key::Backslash},
    {Scan::Semicolon, Key::Semicolon},
    {Scan::Apostrophe, Key::Quote},
    {Scan::Grave, Key::Backquote},
    {Scan::LBracket, Key::LeftBracket},
    {Scan::RBracket, Key::RightBracket},
    {Scan::Hyphen, Key::Minus},
    {Scan::Equal, Key::Equal},
    {Scan::NumpadPlus, Key::NumpadPlus},
    {Scan::NumpadMinus, Key::NumpadMinus},
});

}  // namespace

std::string legendOf(Key key) {
    for (const auto& [from, to, count] : kKeyRuns) {
        if (const int step = static_cast<int>(key) - static_cast<int>(to); step >= 0 && step < count) {
            const sf::String legend =
                sf::Keyboard::getDescription(static_cast<Scan>(static_cast<int>(from) + step));
            // Anything longer is the system's own name for the key, and not a character.
            const auto bytes = (legend.getSize() == 1 ? legend : sf::String()).toUtf8();
            return {bytes.begin(), bytes.end()};
        }
    }
    return {};
}

Key keyOf(const sfml::KeyEvent& event) {
    return keyAmong<Scan>(kKeyRuns, event.scancode);
}

}  // namespace snakeway
