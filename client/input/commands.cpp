#include "client/input/commands.hpp"

namespace snakeway {
namespace {

constexpr float kStickPushed = 0.55F;
constexpr float kStickLetGo = 0.35F;
/// How much further a stick must lean another way before it counts as turned.
constexpr float kStickLoyalty = 1.3F;
constexpr Time kFirstRepeat = std::chrono::milliseconds(400);
constexpr Time kNextRepeat = std::chrono::milliseconds(110);

std::optional<MenuCommand> commandOf(const KeyEvent& event, bool typing) {
    const auto once = [&](MenuCommand command) {
        return event.repeat ? std::nullopt : std::optional(command);
    };
    switch (event.key) {
    case Key::Up: return MenuCommand::Up;
    case Key::Down: return MenuCommand::Down;
    case Key::Left: return MenuCommand::Left;
    case Key::Right: return MenuCommand::Right;
    case Key::Tab: return event.shift ? MenuCommand::Previous : MenuCommand::Next;
    case Key::PageUp: return MenuCommand::PageUp;
    case Key::PageDown: return MenuCommand::PageDown;
    case Key::Enter: return once(MenuCommand::Accept);
    case Key::Space: return typing ? std::nullopt : once(MenuCommand::Accept);
    case Key::Escape: return once(MenuCommand::Back);
    default: return std::nullopt;
    }
}

std::optional<MenuCommand> commandOf(PadButton button) {
    switch (button) {
    case PadButton::A: return MenuCommand::Accept;
    case PadButton::B: return MenuCommand::Back;
    case PadButton::Start: return MenuCommand::Menu;
    case PadButton::LeftShoulder: return MenuCommand::PageUp;
    case PadButton::RightShoulder: return MenuCommand::PageDown;
    default: return std::nullopt;
    }
}

}  // namespace

Direction directionOf(Point vector) {
    if (std::abs(vector.x) > std::abs(vector.y)) {
        return vector.x > 0 ? Direction::Right : Direction::Left;
    }
    return vector.y > 0 ? Direction::Down : Direction::Up;
}

std::optional<Direction> StickDirection::update(Point stick) {
    const auto lean = [stick](Direction way) { return stick.x * unitOf(way).x + stick.y * unitOf(way).y; };
    const Direction strongest = directionOf(stick);
    if (m_held && lean(*m_held) > kStickLetGo && lean(*m_held) * kStickLoyalty >= lean(strongest)) {
        return std::nullopt;
    }
    m_held = lean(strongest) > kStickPushed ? std::optional(strongest) : std::nullopt;
    return m_held;
}

std::optional<MenuCommand> MenuInput::translate(const InputEvent& event, Time now, bool typing) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        return commandOf(*key, typing);
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event); button != nullptr && button->down) {
        return commandOf(button->button);
    }
    if (const auto* moved = std::get_if<PadStickEvent>(&event)) {
        if (const auto pushed = m_sticks.at(moved->pad).update(moved->stick)) {
            m_lastPad = moved->pad;
            m_repeatAt = now + kFirstRepeat;
            return static_cast<MenuCommand>(*pushed);
        }
    } else if (std::holds_alternative<PadPlugEvent>(event) || std::holds_alternative<FocusLostEvent>(event)) {
        m_sticks = {};
    }
    return std::nullopt;
}

std::optional<MenuCommand> MenuInput::repeat(Time now) {
    const auto held = m_sticks[m_lastPad].held();
    if (!held || now < m_repeatAt) {
        return std::nullopt;
    }
    m_repeatAt = now + kNextRepeat;
    return static_cast<MenuCommand>(*held);
}

}  // namespace snakeway
