#pragma once

#include <bitset>
#include <optional>

#include "platform/sfml_versions.hpp"
#include "screens/input/events.hpp"

namespace snakeway {

/// Puts SFML's events in the game's own terms.
class EventTranslator {
public:
    /// Nothing for an event that the game has no use for.
    using Outcome = std::optional<InputEvent>;

    /// Each major version of SFML has its own, which takes the event apart and calls one of those below.
    [[nodiscard]] Outcome translate(const sf::Event& event);

private:
    [[nodiscard]] Outcome focus(bool focused);
    [[nodiscard]] Outcome key(const sfml::KeyEvent& event, bool down);
    [[nodiscard]] static Outcome text(char32_t character);
    [[nodiscard]] static Outcome pointer(PointerAction action, sf::Vector2i at, bool secondary);
    [[nodiscard]] static Outcome click(PointerAction action, sf::Vector2i at, sf::Mouse::Button button);
    [[nodiscard]] static Outcome wheel(sf::Mouse::Wheel which, float steps, sf::Vector2i at);
    [[nodiscard]] Outcome padButton(unsigned pad, unsigned button, bool down) const;
    [[nodiscard]] Outcome padStick(unsigned pad) const;

    std::bitset<static_cast<std::size_t>(Key::None)> m_held;
    /// Pads report to every window, focused or not.
    bool m_focused = true;
};

}  // namespace snakeway
