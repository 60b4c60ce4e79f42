#include "platform/sfml_events.hpp"

namespace snakeway {
namespace {

template <typename... Cases>
struct EventCases : Cases... {
    using Cases::operator()...;
};

}  // namespace

EventTranslator::Outcome EventTranslator::translate(const sf::Event& event) {
    using Event = sf::Event;
    using enum PointerAction;
    const EventCases cases{
        [](const Event::Closed&) { return CloseEvent{}; },
        [](const Event::Resized&) { return RedrawEvent{}; },
        [this](const Event::FocusGained&) { return focus(true); },
        [this](const Event::FocusLost&) { return focus(false); },
        [this](const Event::KeyPressed& press) { return key(press, true); },
        [this](const Event::KeyReleased& up) {
            return key({up.code, up.scancode, up.alt, up.control, up.shift, up.system}, false);
        },
        [](const Event::TextEntered& typed) { return text(typed.unicode); },
        [](const Event::MouseMoved& mouse) { return pointer(Move, mouse.position, false); },
        [](const Event::MouseButtonPressed& mouse) { return click(Press, mouse.position, mouse.button); },
        [](const Event::MouseButtonReleased& mouse) { return click(Release, mouse.position, mouse.button); },
        [](const Event::MouseWheelScrolled& mouse) {
            return wheel(mouse.wheel, mouse.delta, mouse.position);
        },
        [](const Event::TouchBegan& touch) { return pointer(Press, touch.position, touch.finger > 0); },
        [](const Event::TouchMoved& touch) { return pointer(Move, touch.position, touch.finger > 0); },
        [](const Event::TouchEnded& touch) { return pointer(Release, touch.position, touch.finger > 0); },
        [this](const Event::JoystickButtonPressed& pad) {
            return padButton(pad.joystickId, pad.button, true);
        },
        [this](const Event::JoystickButtonReleased& pad) {
            return padButton(pad.joystickId, pad.button, false);
        },
        [this](const Event::JoystickMoved& pad) { return padStick(pad.joystickId); },
        [](const Event::JoystickConnected& pad) {
            return PadPlugEvent{static_cast<int>(pad.joystickId), true};
        },
        [](const Event::JoystickDisconnected& pad) {
            return PadPlugEvent{static_cast<int>(pad.joystickId), false};
        },
        [](const auto&) { return std::nullopt; },
    };
    return event.visit([&cases](const auto& detail) -> Outcome { return cases(detail); });
}

}  // namespace snakeway
