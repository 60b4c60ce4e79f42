#pragma once

#include <array>
#include <optional>

#include "client/core/view.hpp"
#include "client/ports/input_events.hpp"
#include "common/base/time.hpp"
#include "common/world/units.hpp"

namespace snakeway {

/// What a key or a pad means in a menu. The first four are in the order of Direction.
enum class MenuCommand : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Accept,
    Back,
    Menu,
    Next,
    Previous,
    PageUp,
    PageDown
};

/// The way that a vector mostly points.
[[nodiscard]] Direction directionOf(Point vector);

/// Reads a stick as four ways. One that rests on an edge or a diagonal does not flutter.
class StickDirection {
public:
    /// The way that it has just been pushed, if that is new.
    std::optional<Direction> update(Point stick);
    [[nodiscard]] std::optional<Direction> held() const { return m_held; }

private:
    std::optional<Direction> m_held;
};

class MenuInput {
public:
    /// Call it with every event, even one that was handled. While `typing`, Space is a character and no
    /// command.
    [[nodiscard]] std::optional<MenuCommand> translate(const InputEvent& event, Time now, bool typing);

    /// A held stick repeats, as a held key does.
    [[nodiscard]] std::optional<MenuCommand> repeat(Time now);
    /// Ignores a held stick until it is pushed again, as it was pushed for another screen.
    void stopRepeating() { m_repeatAt = Time::max(); }

private:
    std::array<StickDirection, kMaxPads> m_sticks;
    int m_lastPad = 0;
    Time m_repeatAt{};
};

}  // namespace snakeway
