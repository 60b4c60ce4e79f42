#include <array>

#include "client/desktop/platform/sfml_keys.hpp"

namespace snakeway {
namespace {

using Code = sf::Keyboard::Key;

constexpr auto kKeyRuns = std::to_array<KeyRun<Code>>({
    {Code::A, Key::A, 26},
    {Code::Num0, Key::Digit0, 10},
    {Code::Numpad0, Key::Numpad0, 10},
    {Code::F1, Key::F1, 12},
    {Code::Up, Key::Up},
    {Code::Down, Key::Down},
    {Code::Left, Key::Left},
    {Code::Right, Key::Right},
    {Code::Space, Key::Space},
    {Code::Enter, Key::Enter},
    {Code::Escape, Key::Escape},
    {Code::Tab, Key::Tab},
    {Code::Backspace, Key::Backspace},
    {Code::Insert, Key::Insert},
    {Code::Delete, Key::Delete},
    {Code::Home, Key::Home},
    {Code::End, Key::End},
    {Code::PageUp, Key::PageUp},
    {Code::PageDown, Key::PageDown},
    {Code::LShift, Key::LeftShift},
    {Code::RShift, Key::RightShift},
    {Code::LControl, Key::LeftControl},
    {Code::RControl, Key::RightControl},
    {Code::LAlt, Key::LeftAlt},
    {Code::RAlt, Key::RightAlt},
    {Code::Comma, Key::Comma},
    {Code::Period, Key::Period},
    {Code::Slash, Key::Slash},
    {Code::Backslash, Key::Backslash},
    {Code::Semicolon, Key::Semicolon},
    {Code::Quote, Key::Quote},
    {Code::Tilde, Key::Backquote},
    {Code::LBracket, Key::LeftBracket},
    {Code::RBracket, Key::RightBracket},
    {Code::Hyphen, Key::Minus},
    {Code::Equal, Key::Equal},
    {Code::Add, Key::NumpadPlus},
    {Code::Subtract, Key::NumpadMinus},
});

}  // namespace

std::string legendOf(Key /*key*/) {
    return {};
}

Key keyOf(const sfml::KeyEvent& event) {
    return keyAmong<Code>(kKeyRuns, event.code);
}

}  // namespace snakeway
