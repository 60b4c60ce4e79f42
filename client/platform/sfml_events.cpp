#include "platform/sfml_events.hpp"

#include <array>
#include <iterator>

#include <SFML/System/Utf.hpp>

namespace snakeway {
namespace {

using Keyboard = sf::Keyboard;

/// Keys that follow one another in both enums.
struct KeyRun {
    Keyboard::Key from;
    Key to;
    int count = 1;
};

constexpr auto kKeyRuns = std::to_array<KeyRun>({
    {Keyboard::A, Key::A, 26},
    {Keyboard::Num0, Key::Digit0, 10},
    {Keyboard::Numpad0, Key::Numpad0, 10},
    {Keyboard::F1, Key::F1, 12},
    {Keyboard::Up, Key::Up},
    {Keyboard::Down, Key::Down},
    {Keyboard::Left, Key::Left},
    {Keyboard::Right, Key::Right},
    {Keyboard::Space, Key::Space},
    {Keyboard::Enter, Key::Enter},
    {Keyboard::Escape, Key::Escape},
    {Keyboard::Tab, Key::Tab},
    {Keyboard::Backspace, Key::Backspace},
    {Keyboard::Insert, Key::Insert},
    {Keyboard::Delete, Key::Delete},
    {Keyboard::Home, Key::Home},
    {Keyboard::End, Key::End},
    {Keyboard::PageUp, Key::PageUp},
    {Keyboard::PageDown, Key::PageDown},
    {Keyboard::LShift, Key::LeftShift},
    {Keyboard::RShift, Key::RightShift},
    {Keyboard::LControl, Key::LeftControl},
    {Keyboard::RControl, Key::RightControl},
    {Keyboard::LAlt, Key::LeftAlt},
    {Keyboard::RAlt, Key::RightAlt},
    {Keyboard::Comma, Key::Comma},
    {Keyboard::Period, Key::Period},
    {Keyboard::Slash, Key::Slash},
    {Keyboard::Backslash, Key::Backslash},
    {Keyboard::Semicolon, Key::Semicolon},
    {Keyboard::Quote, Key::Quote},
    {Keyboard::Tilde, Key::Backquote},
    {Keyboard::LBracket, Key::LeftBracket},
    {Keyboard::RBracket, Key::RightBracket},
    {Keyboard::Hyphen, Key::Minus},
    {Keyboard::Equal, Key::Equal},
    {Keyboard::Add, Key::NumpadPlus},
    {Keyboard::Subtract, Key::NumpadMinus},
});

Key keyOf(Keyboard::Key code) {
    for (const KeyRun& run : kKeyRuns) {
        if (code >= run.from && code < run.from + run.count) {
            return static_cast<Key>(static_cast<int>(run.to) + code - run.from);
        }
    }
    return Key::None;
}

std::optional<InputEvent> textEventOf(sf::Uint32 character) {
    constexpr sf::Uint32 kDeleteCharacter = 0x7f;
    if (character < ' ' || character == kDeleteCharacter) {
        return std::nullopt;
    }
    TextEvent event;
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

PointerEvent pointerAt(PointerAction action, int x, int y, bool secondary) {
    return {action, {static_cast<float>(x), static_cast<float>(y)}, secondary};
}

std::optional<InputEvent> clickOf(const sf::Event::MouseButtonEvent& event, PointerAction action) {
    if (event.button != sf::Mouse::Left && event.button != sf::Mouse::Right) {
        return std::nullopt;
    }
    return pointerAt(action, event.x, event.y, event.button == sf::Mouse::Right);
}

PointerEvent touchOf(const sf::Event::TouchEvent& event, PointerAction action) {
    return pointerAt(action, event.x, event.y, event.finger > 0);
}

std::optional<InputEvent> padButtonOf(const sf::Event::JoystickButtonEvent& event, bool down) {
    constexpr unsigned kSony = 0x054c;
    constexpr auto kSelect = static_cast<unsigned>(PadButton::Select);
    unsigned button = event.button;
    if (button >= kSelect && sf::Joystick::getIdentification(event.joystickId).vendorId == kSony) {
        // Its two triggers count as buttons, before Select and Start. They do as the shoulders do.
        button -= 2;
    }
    if (button > static_cast<unsigned>(PadButton::Start)) {
        return std::nullopt;
    }
    return PadButtonEvent{static_cast<int>(event.joystickId), static_cast<PadButton>(button), down};
}

PadStickEvent padStickOf(unsigned pad) {
    const auto axes = [pad](sf::Joystick::Axis x, sf::Joystick::Axis y) {
        return Point{sf::Joystick::getAxisPosition(pad, x), sf::Joystick::getAxisPosition(pad, y)} * 0.01F;
    };
    const Point cross = axes(sf::Joystick::PovX, sf::Joystick::PovY);
    return {static_cast<int>(pad), lengthOf(cross) > 0.5F ? cross : axes(sf::Joystick::X, sf::Joystick::Y)};
}

std::optional<InputEvent> padEventOf(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::JoystickButtonPressed: return padButtonOf(event.joystickButton, true);
    case sf::Event::JoystickButtonReleased: return padButtonOf(event.joystickButton, false);
    case sf::Event::JoystickMoved: return padStickOf(event.joystickMove.joystickId);
    default: return std::nullopt;
    }
}

}  // namespace

std::optional<InputEvent> EventTranslator::translate(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed: return CloseEvent{};
    case sf::Event::Resized: return RedrawEvent{};
    case sf::Event::GainedFocus: m_focused = true; return RedrawEvent{};
    case sf::Event::LostFocus:
        m_focused = false;
        m_held.reset();
        return FocusLostEvent{};
    case sf::Event::KeyPressed: return translateKey(event.key, true);
    case sf::Event::KeyReleased: return translateKey(event.key, false);
    case sf::Event::TextEntered: return textEventOf(event.text.unicode);
    case sf::Event::MouseMoved:
        return pointerAt(PointerAction::Move, event.mouseMove.x, event.mouseMove.y, false);
    case sf::Event::MouseButtonPressed: return clickOf(event.mouseButton, PointerAction::Press);
    case sf::Event::MouseButtonReleased: return clickOf(event.mouseButton, PointerAction::Release);
    case sf::Event::TouchBegan: return touchOf(event.touch, PointerAction::Press);
    case sf::Event::TouchMoved: return touchOf(event.touch, PointerAction::Move);
    case sf::Event::TouchEnded: return touchOf(event.touch, PointerAction::Release);
    case sf::Event::MouseWheelScrolled: {
        const auto& wheel = event.mouseWheelScroll;
        return WheelEvent{wheel.wheel == sf::Mouse::VerticalWheel ? wheel.delta : 0,
                          {static_cast<float>(wheel.x), static_cast<float>(wheel.y)}};
    }
    case sf::Event::JoystickConnected:
    case sf::Event::JoystickDisconnected:
        return PadPlugEvent{static_cast<int>(event.joystickConnect.joystickId),
                            event.type == sf::Event::JoystickConnected};
    // Pads report to every window, focused or not.
    default: return m_focused ? padEventOf(event) : std::nullopt;
    }
}

std::optional<InputEvent> EventTranslator::translateKey(const sf::Event::KeyEvent& event, bool down) {
    const Key key = keyOf(event.code);
    if (key == Key::None) {
        return std::nullopt;
    }
    const bool repeat = down && m_held[static_cast<std::size_t>(key)];
    m_held[static_cast<std::size_t>(key)] = down;
    return KeyEvent{key, down, repeat, event.control, event.shift};
}

}  // namespace snakeway
