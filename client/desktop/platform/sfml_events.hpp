#pragma once

#include "client/desktop/platform/input_filter.hpp"
#include "client/desktop/platform/sfml_versions.hpp"

// Puts SFML's events in the game's own terms. On a desktop SFML has no touch events: a finger is a mouse.

namespace snakeway::sfml {

using Outcome = InputFilter::Outcome;

/// Each major version of SFML has its own, which takes the event apart with the help of those below.
[[nodiscard]] Outcome translate(const sf::Event& event, InputFilter& filter);

[[nodiscard]] KeyReport reportOf(const KeyEvent& event);
[[nodiscard]] Joystick joystickAt(unsigned index);

[[nodiscard]] Outcome typed(char32_t character);
[[nodiscard]] Outcome pointed(PointerAction action, sf::Vector2i at,
                              sf::Mouse::Button button = sf::Mouse::Button::Left);
[[nodiscard]] Outcome scrolled(sf::Mouse::Wheel wheel, float steps, sf::Vector2i at);
[[nodiscard]] Outcome leaned(unsigned joystick, const InputFilter& filter);

}  // namespace snakeway::sfml
