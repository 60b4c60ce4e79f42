#include "client/desktop/platform/sfml_events.hpp"

#include <array>
#include <iterator>

#include <SFML/System/Utf.hpp>

#include "client/desktop/platform/desktop.hpp"
#include "client/desktop/platform/sfml_keys.hpp"

namespace snakeway::sfml {
namespace {

static_assert(sf::Joystick::Count == kMaxPads);

Point pointAt(sf::Vector2i pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

}  // namespace

KeyReport reportOf(const KeyEvent& event) {
    using Code = sf::Keyboard::Key;
    constexpr std::array<KeyRun<Code>, 1> kLetters{{{Code::A, Key::A, 26}}};
    return {keyOf(event), keyAmong<Code>(kLetters, event.code), event.control, event.alt, event.shift};
}

Joystick joystickAt(unsigned index) {
    return {static_cast<int>(index), sf::Joystick::getButtonCount(index),
            sf::Joystick::getIdentification(index).vendorId};
}

Outcome typed(char32_t character) {
    constexpr char32_t kDeleteCharacter = 0x7f;
    if (character < ' ' || character == kDeleteCharacter) {
        return std::nullopt;
    }
    TextEvent event;
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

Outcome pointed(PointerAction action, sf::Vector2i at, sf::Mouse::Button button) {
    if (button != sf::Mouse::Button::Left && button != sf::Mouse::Button::Right) {
        return std::nullopt;
    }
    return PointerEvent{action, pointAt(at), button == sf::Mouse::Button::Right};
}

Outcome scrolled(sf::Mouse::Wheel wheel, float steps, sf::Vector2i at) {
    if (wheel != kVerticalWheel) {
        return std::nullopt;
    }
    return WheelEvent{steps, pointAt(at)};
}

Outcome leaned(unsigned joystick, const InputFilter& filter) {
    using Axis = sf::Joystick::Axis;
    const auto along = [joystick](Axis axis) {
        return sf::Joystick::getAxisPosition(joystick, axis) * 0.01F;
    };
    return filter.padStick(joystickAt(joystick), {along(Axis::X), along(Axis::Y)},
                           {along(Axis::PovX), along(Axis::PovY) * padCrossDown()});
}

}  // namespace snakeway::sfml
