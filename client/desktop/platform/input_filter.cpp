#include "client/desktop/platform/input_filter.hpp"

namespace snakeway {
namespace {

/// Tablets and a virtual machine's mouse pass for joysticks too, and would walk through the menus.
bool isGamepad(const Joystick& pad) {
    return pad.buttons > static_cast<unsigned>(PadButton::RightShoulder);
}

}  // namespace

InputFilter::Outcome InputFilter::focus(bool focused) {
    m_focused = focused;
    if (focused) {
        return RedrawEvent{};
    }
    m_held.reset();
    return FocusLostEvent{};
}

InputFilter::Outcome InputFilter::key(const KeyReport& report, bool down) {
    if (report.key == Key::None) {
        return std::nullopt;
    }
    const auto code = static_cast<std::size_t>(report.key);
    const bool repeat = down && m_held[code];
    m_held[code] = down;
    m_newest = down ? code : m_newest;
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    const bool control = report.control && !report.alt;
    return KeyEvent{report.key, down,         repeat,
                    control,    report.shift, report.letter != Key::None ? report.letter : report.key};
}

InputFilter::Outcome InputFilter::padPlug(const Joystick& pad, bool connected) {
    if (connected) {
        m_ignored.set(pad.index, !isGamepad(pad));
    }
    if (m_ignored.test(pad.index)) {
        return std::nullopt;
    }
    return PadPlugEvent{pad.index, connected};
}

InputFilter::Outcome InputFilter::padButton(const Joystick& pad, unsigned button, bool down) const {
    constexpr unsigned kSony = 0x054c;
    if (button >= static_cast<unsigned>(PadButton::Select) && pad.vendor == kSony) {
        // It numbers its triggers as buttons, before Select and Start. They act as the shoulder buttons.
        button -= 2;
    }
    if (!m_focused || !isGamepad(pad) || button > static_cast<unsigned>(PadButton::Start)) {
        return std::nullopt;
    }
    return PadButtonEvent{pad.index, static_cast<PadButton>(button), down};
}

InputFilter::Outcome InputFilter::padStick(const Joystick& pad, Point stick, Point cross) const {
    if (!m_focused || !isGamepad(pad)) {
        return std::nullopt;
    }
    return PadStickEvent{pad.index, lengthOf(cross) > 0.5F ? cross : stick};
}

}  // namespace snakeway
