#include "platform/sfml_events.hpp"

#include <array>
#include <iterator>

#include <SFML/System/Utf.hpp>

#include "platform/desktop.hpp"
#include "platform/sfml_keys.hpp"

namespace snakeway {
namespace {

Point pointAt(sf::Vector2i pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

/// Tablets and a virtual machine's mouse pass for joysticks too, and would walk through the menus.
bool isGamepad(unsigned pad) {
    return sf::Joystick::getButtonCount(pad) > static_cast<unsigned>(PadButton::RightShoulder);
}

}  // namespace

EventTranslator::Outcome EventTranslator::focus(bool focused) {
    m_focused = focused;
    if (focused) {
        return RedrawEvent{};
    }
    m_held.reset();
    return FocusLostEvent{};
}

EventTranslator::Outcome EventTranslator::key(const sfml::KeyEvent& event, bool down) {
    using Code = sf::Keyboard::Key;
    constexpr std::array<KeyRun<Code>, 1> kLetters{{{Code::A, Key::A, 26}}};
    const Key which = keyOf(event);
    if (which == Key::None) {
        return std::nullopt;
    }
    const bool repeat = down && m_held[static_cast<std::size_t>(which)];
    m_held[static_cast<std::size_t>(which)] = down;
    const Key letter = keyAmong<Code>(kLetters, event.code);
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    return KeyEvent{
        which, down, repeat, event.control && !event.alt, event.shift, letter != Key::None ? letter : which};
}

EventTranslator::Outcome EventTranslator::text(char32_t character) {
    constexpr char32_t kDeleteCharacter = 0x7f;
    if (character < ' ' || character == kDeleteCharacter) {
        return std::nullopt;
    }
    TextEvent event;
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

EventTranslator::Outcome EventTranslator::pointer(PointerAction action, sf::Vector2i at, bool secondary) {
    return PointerEvent{action, pointAt(at), secondary};
}

EventTranslator::Outcome EventTranslator::click(PointerAction action, sf::Vector2i at,
                                                sf::Mouse::Button button) {
    if (button != sf::Mouse::Button::Left && button != sf::Mouse::Button::Right) {
        return std::nullopt;
    }
    return pointer(action, at, button == sf::Mouse::Button::Right);
}

EventTranslator::Outcome EventTranslator::wheel(sf::Mouse::Wheel which, float steps, sf::Vector2i at) {
    return WheelEvent{which == sfml::kVerticalWheel ? steps : 0, pointAt(at)};
}

EventTranslator::Outcome EventTranslator::padButton(unsigned pad, unsigned button, bool down) const {
    constexpr unsigned kSony = 0x054c;
    constexpr auto kSelect = static_cast<unsigned>(PadButton::Select);
    if (button >= kSelect && sf::Joystick::getIdentification(pad).vendorId == kSony) {
        // Its two triggers count as buttons, before Select and Start. They do as the shoulders do.
        button -= 2;
    }
    if (!m_focused || !isGamepad(pad) || button > static_cast<unsigned>(PadButton::Start)) {
        return std::nullopt;
    }
    return PadButtonEvent{static_cast<int>(pad), static_cast<PadButton>(button), down};
}

EventTranslator::Outcome EventTranslator::padStick(unsigned pad) const {
    if (!m_focused || !isGamepad(pad)) {
        return std::nullopt;
    }
    using Axis = sf::Joystick::Axis;
    const auto along = [pad](Axis axis) { return sf::Joystick::getAxisPosition(pad, axis) * 0.01F; };
    const Point cross{along(Axis::PovX), along(Axis::PovY) * padCrossDown()};
    return PadStickEvent{static_cast<int>(pad),
                         lengthOf(cross) > 0.5F ? cross : Point{along(Axis::X), along(Axis::Y)}};
}

}  // namespace snakeway
