#include "platform/sfml_events.hpp"

namespace snakeway {

EventTranslator::Outcome EventTranslator::translate(const sf::Event& event) {
    using Event = sf::Event;
    const auto at = [](const auto& detail) { return sf::Vector2i(detail.x, detail.y); };
    const auto touch = [&](PointerAction action) {
        return pointer(action, at(event.touch), event.touch.finger > 0);
    };
    switch (event.type) {
    case Event::Closed: return CloseEvent{};
    case Event::Resized: return RedrawEvent{};
    case Event::GainedFocus: return focus(true);
    case Event::LostFocus: return focus(false);
    case Event::KeyPressed: return key(event.key, true);
    case Event::KeyReleased: return key(event.key, false);
    case Event::TextEntered: return text(event.text.unicode);
    case Event::MouseMoved: return pointer(PointerAction::Move, at(event.mouseMove), false);
    case Event::MouseButtonPressed:
        return click(PointerAction::Press, at(event.mouseButton), event.mouseButton.button);
    case Event::MouseButtonReleased:
        return click(PointerAction::Release, at(event.mouseButton), event.mouseButton.button);
    case Event::MouseWheelScrolled:
        return wheel(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta, at(event.mouseWheelScroll));
    case Event::TouchBegan: return touch(PointerAction::Press);
    case Event::TouchMoved: return touch(PointerAction::Move);
    case Event::TouchEnded: return touch(PointerAction::Release);
    case Event::JoystickButtonPressed:
    case Event::JoystickButtonReleased:
        return padButton(event.joystickButton.joystickId, event.joystickButton.button,
                         event.type == Event::JoystickButtonPressed);
    case Event::JoystickMoved: return padStick(event.joystickMove.joystickId);
    case Event::JoystickConnected:
    case Event::JoystickDisconnected:
        return PadPlugEvent{static_cast<int>(event.joystickConnect.joystickId),
                            event.type == Event::JoystickConnected};
    default: return std::nullopt;
    }
}

}  // namespace snakeway
