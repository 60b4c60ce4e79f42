#include "client/desktop/platform/sfml_events.hpp"

namespace snakeway::sfml {

Outcome translate(const sf::Event& event, InputFilter& filter) {
    using Event = sf::Event;
    const auto at = [](const auto& detail) { return sf::Vector2i(detail.x, detail.y); };
    switch (event.type) {
    case Event::Closed: return CloseEvent{};
    case Event::Resized: return RedrawEvent{};
    case Event::GainedFocus: return filter.focus(true);
    case Event::LostFocus: return filter.focus(false);
    case Event::KeyPressed: return filter.key(reportOf(event.key), true);
    case Event::KeyReleased: return filter.key(reportOf(event.key), false);
    case Event::TextEntered: return typed(event.text.unicode);
    case Event::MouseMoved: return pointed(PointerAction::Move, at(event.mouseMove));
    case Event::MouseButtonPressed:
        return pointed(PointerAction::Press, at(event.mouseButton), event.mouseButton.button);
    case Event::MouseButtonReleased:
        return pointed(PointerAction::Release, at(event.mouseButton), event.mouseButton.button);
    case Event::MouseWheelScrolled:
        return scrolled(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
                        at(event.mouseWheelScroll));
    case Event::JoystickButtonPressed:
    case Event::JoystickButtonReleased:
        return filter.padButton(joystickAt(event.joystickButton.joystickId), event.joystickButton.button,
                                event.type == Event::JoystickButtonPressed);
    case Event::JoystickMoved: return leaned(event.joystickMove.joystickId, filter);
    case Event::JoystickConnected:
    case Event::JoystickDisconnected:
        return filter.padPlug(joystickAt(event.joystickConnect.joystickId),
                              event.type == Event::JoystickConnected);
    default: return std::nullopt;
    }
}

}  // namespace snakeway::sfml
