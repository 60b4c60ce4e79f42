#pragma once

#include <bitset>
#include <optional>

#include <SFML/Window/Event.hpp>

#include "screens/input/events.hpp"

namespace snakeway {

/// Puts SFML's events in the game's own terms.
class EventTranslator {
public:
    /// Nothing for an event that the game has no use for.
    [[nodiscard]] std::optional<InputEvent> translate(const sf::Event& event);

private:
    [[nodiscard]] std::optional<InputEvent> translateKey(const sf::Event::KeyEvent& event, bool down);

    std::bitset<static_cast<std::size_t>(Key::None)> m_held;
    bool m_focused = true;
};

}  // namespace snakeway
