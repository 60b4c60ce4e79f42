#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/input/commands.hpp"
#include "client/ui/painter.hpp"

namespace snakeway {

/// Something on screen that can be used. Keys, gamepads and the pointer all use its three callbacks.
struct Control {
    /// Unique on its screen, and the same in every pass and every language.
    std::string id;
    Rect area;
    std::function<void()> activate;
    /// By -1 or 1, for left and right.
    std::function<void(int)> adjust;
    /// While the pointer is held, with its position.
    std::function<void(Point)> drag;
    /// Never takes the focus. For what keys and gamepads do by a shortcut instead.
    bool pointerOnly = false;
};

struct ControlState {
    bool focused = false;
    bool hovered = false;
    bool pressed = false;
};

/// What a screen's controls remember.
struct UiMemory {
    /// While it names no control, the first has the focus.
    std::string focus;
    /// The first row that each list shows.
    std::map<std::string, int> scroll;
    /// The id of the open tab. While it names none, the first is open.
    std::string tab;
};

/// A screen describes itself afresh on every pass: it paints, and adds its controls. Input is then
/// applied to the controls of the last pass, so no action ever runs in the middle of one.
class Ui : public Painter {
public:
    Ui(Canvas& canvas, const Art& art, Audio& audio) : Painter(canvas, art), m_audio(&audio) {}

    void beginPass(UiMemory& memory, bool isDryRun);
    void endPass();
    /// Call it before the screen of the last pass goes away.
    void forget();

    ControlState add(Control control);

    /// Declares that `area` shows `shown` of `rows` rows, and returns the first. With `fromEnd`, it
    /// starts at the last row and stays there as rows are added. A control with the same id is its
    /// scroll bar.
    int scroll(const std::string& id, const Rect& area, int rows, int shown, bool fromEnd);
    void scrollTo(const std::string& id, int first);

    [[nodiscard]] std::string& openTab() { return m_memory->tab; }

    /// Each says whether it was used.
    bool apply(MenuCommand command);
    bool apply(const PointerEvent& event);
    bool apply(const WheelEvent& event);

    [[nodiscard]] const std::vector<Control>& controls() const { return m_controls; }
    [[nodiscard]] bool pressing() const { return !m_pressed.empty(); }
    /// Null if nothing can have the focus.
    [[nodiscard]] const Control* focused() const;

private:
    struct Scroller {
        std::string id;
        Rect area;
        int first = 0;
        int last = 0;
        int shown = 0;
        bool fromEnd = false;
    };

    /// A finger that came down on a list. It presses what it is on, unless it goes on to drag the list.
    struct Swipe {
        std::string list;
        Point from;
        int firstRow = 0;
        bool scrolling = false;
    };

    void press(const PointerEvent& event, Point point);
    /// Scrolls, if that is what the finger is doing. False once it is plainly doing something else.
    bool followSwipe(Point point, bool released);
    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const Control* under(Point point) const;
    [[nodiscard]] const Control* neighbourOf(const Control& from, Direction direction) const;
    [[nodiscard]] const Control* inOrderFrom(const Control& from, int step) const;
    [[nodiscard]] const Scroller* scrollerAt(Point point) const;
    bool scrollBy(const Scroller& scroller, int rows);
    void move(const Control& from, Direction direction);
    void focusOn(const Control* control);
    void activate(const Control& control);

    Audio* m_audio;
    UiMemory* m_memory = nullptr;
    std::vector<Control> m_controls;
    std::vector<Scroller> m_scrollers;
    /// The focus as the last pass left it: UiMemory's, or the first control.
    std::string m_shownFocus;
    std::optional<Point> m_pointer;
    std::string m_pressed;
    /// The finger that made the last press. Others are left to the screen, which may steer by them.
    int m_finger = 0;
    std::optional<Swipe> m_swipe;
    /// A touchpad turns the wheel by less than a row at a time.
    float m_wheelRemainder = 0;
    /// Made at the end of the next pass, once a list has scrolled its target into view.
    std::optional<Direction> m_pendingMove;
};

}  // namespace snakeway
