#include "client/desktop/platform/sfml_events.hpp"

namespace snakeway::sfml {
namespace {

template <typename... Cases>
struct EventCases : Cases... {
    using Cases::operator()...;
};

}  // namespace

Outcome translate(const sf::Event& event, InputFilter& filter) {
    using Event = sf::Event;
    using enum PointerAction;
    const EventCases cases{
        [](const Event::Closed&) { return CloseEvent{}; },
        [](const Event::Resized&) { return RedrawEvent{}; },
        [&](const Event::FocusGained&) { return filter.focus(true); },
        [&](const Event::FocusLost&) { return filter.focus(false); },
        [&](const Event::KeyPressed& press) { return filter.key(reportOf(press), true); },
        [&](const Event::KeyReleased& up) {
            return filter.key(reportOf({up.code, up.scancode, up.alt, up.control, up.shift, up.system}),
                              false);
        },
        [](const Event::TextEntered& text) { return typed(text.unicode); },
        [](const Event::MouseMoved& mouse) { return pointed(Move, mouse.position); },
        [](const Event::MouseButtonPressed& mouse) { return pointed(Press, mouse.position, mouse.button); },
        [](const Event::MouseButtonReleased& mouse) {
            return pointed(Release, mouse.position, mouse.button);
        },
        [](const Event::MouseWheelScrolled& mouse) {
            return scrolled(mouse.wheel, mouse.delta, mouse.position);
        },
        [&](const Event::JoystickButtonPressed& pad) {
            return filter.padButton(joystickAt(pad.joystickId), pad.button, true);
        },
        [&](const Event::JoystickButtonReleased& pad) {
            return filter.padButton(joystickAt(pad.joystickId), pad.button, false);
        },
        [&](const Event::JoystickMoved& pad) { return leaned(pad.joystickId, filter); },
        [&](const Event::JoystickConnected& pad) { return filter.padPlug(joystickAt(pad.joystickId), true); },
        [&](const Event::JoystickDisconnected& pad) {
            return filter.padPlug(joystickAt(pad.joystickId), false);
        },
        [](const auto&) { return std::nullopt; },
    };
    return event.visit([&cases](const auto& detail) -> Outcome { return cases(detail); });
}

}  // namespace snakeway::sfml
