#include "client/ui/ui.hpp"

#include <cassert>
#include <limits>
#include <utility>

namespace snakeway {
namespace {

constexpr int kWheelRows = 2;
/// In units: a finger that moves less is tapping.
constexpr float kTapSlack = 10;

/// How far apart two spans on a line are; 0 where they overlap.
float gapBetween(float start, float end, float otherStart, float otherEnd) {
    return std::max({0.F, otherStart - end, start - otherEnd});
}

/// How hard `to` is to reach from `from`; nothing if it does not lie that way.
std::optional<float> reachCost(const Rect& from, const Rect& to, Direction direction) {
    const bool vertical = direction == Direction::Up || direction == Direction::Down;
    const float gapX = gapBetween(from.x, from.right(), to.x, to.right());
    const float gapY = gapBetween(from.y, from.bottom(), to.y, to.bottom());
    const Point offset = to.centre() - from.centre();
    const Point way = unitOf(direction);
    const float ahead = vertical ? gapY : gapX;
    if (offset.x * way.x + offset.y * way.y <= 0 || ahead <= 0) {
        return std::nullopt;
    }
    // A control in the same row or column wins, however far; among equals, the one whose start is nearest.
    const float aside = vertical ? gapX : gapY;
    return ahead + (aside > 0 ? 1000 + 3 * aside : 0) +
           0.01F * std::abs(vertical ? to.x - from.x : to.y - from.y);
}

}  // namespace

void Ui::beginPass(UiMemory& memory, bool isDryRun) {
    begin(isDryRun);
    m_memory = &memory;
    m_shownFocus = focused() != nullptr ? focused()->id : memory.focus;
    m_controls.clear();
    m_scrollers.clear();
}

void Ui::endPass() {
    if (const auto direction = std::exchange(m_pendingMove, std::nullopt);
        direction && focused() != nullptr) {
        focusOn(neighbourOf(*focused(), *direction));
    }
}

void Ui::forget() {
    m_memory = nullptr;
    m_controls.clear();
    m_scrollers.clear();
    m_pressed.clear();
    m_swipe.reset();
    m_pendingMove.reset();
}

ControlState Ui::add(Control control) {
    assert(!control.id.empty() && find(control.id) == nullptr);
    const bool hovered = m_pointer && control.area.contains(*m_pointer);
    const ControlState state{!control.pointerOnly && control.id == m_shownFocus, hovered,
                             hovered && control.id == m_pressed};
    m_controls.push_back(std::move(control));
    return state;
}

int Ui::scroll(const std::string& id, const Rect& area, int rows, int shown, bool fromEnd) {
    assert(std::ranges::count(m_scrollers, id, &Scroller::id) == 0);
    const int last = std::max(0, rows - shown);
    const int offset = std::clamp(m_memory->scroll[id], 0, last);
    return m_scrollers
        .emplace_back(Scroller{id, area, fromEnd ? last - offset : offset, last, shown, fromEnd})
        .first;
}

void Ui::scrollTo(const std::string& id, int first) {
    if (const auto found = std::ranges::find(m_scrollers, id, &Scroller::id); found != m_scrollers.end()) {
        scrollBy(*found, first - found->first);
    }
}

bool Ui::apply(MenuCommand command) {
    m_pointer.reset();
    const Control* current = focused();
    if (current == nullptr) {
        return false;
    }
    switch (command) {
    case MenuCommand::Back:
    case MenuCommand::Menu: return false;
    case MenuCommand::Accept: activate(*current); break;
    case MenuCommand::Next: focusOn(inOrderFrom(*current, 1)); break;
    case MenuCommand::Previous: focusOn(inOrderFrom(*current, -1)); break;
    case MenuCommand::PageUp:
    case MenuCommand::PageDown:
        if (!m_scrollers.empty()) {
            const Scroller* around = scrollerAt(current->area.centre());
            const Scroller& scroller = around != nullptr ? *around : m_scrollers.front();
            scrollBy(scroller, command == MenuCommand::PageUp ? -scroller.shown : scroller.shown);
        }
        break;
    default: move(*current, static_cast<Direction>(command));
    }
    return true;
}

bool Ui::apply(const PointerEvent& event) {
    const Point point = event.position * (1 / scale());
    const Control* hit = under(point);
    const bool begins = event.action == PointerAction::Press &&
                        (!event.touch || hit != nullptr || scrollerAt(point) != nullptr);
    if (event.secondary || (event.touch && !begins && event.finger != m_finger)) {
        return false;
    }
    const bool released = event.action == PointerAction::Release;
    m_pointer = event.touch && released ? std::nullopt : std::optional(point);
    if (event.action == PointerAction::Press) {
        press(event, point);
    }
    if (m_swipe && followSwipe(point, released)) {
        return true;
    }
    const Control* pressed = find(m_pressed);
    if (released) {
        m_pressed.clear();
    }
    if (pressed == nullptr) {
        return false;
    }
    if (pressed->drag) {
        pressed->drag(point);
    } else if (released && pressed == hit) {
        activate(*pressed);
    }
    return true;
}

void Ui::press(const PointerEvent& event, Point point) {
    const Control* hit = under(point);
    m_finger = event.finger;
    m_pressed = hit != nullptr ? hit->id : "";
    if (hit != nullptr && !hit->pointerOnly) {
        m_memory->focus = hit->id;
    }
    m_swipe.reset();
    if (const Scroller* list = scrollerAt(point); event.touch && list != nullptr && list->id != m_pressed) {
        m_swipe = Swipe{list->id, point, list->first};
    }
}

bool Ui::followSwipe(Point point, bool released) {
    const auto list = std::ranges::find(m_scrollers, m_swipe->list, &Scroller::id);
    const Point moved = point - m_swipe->from;
    if (list != m_scrollers.end() && (m_swipe->scrolling || std::abs(moved.y) > kTapSlack)) {
        m_swipe->scrolling = true;
        m_pressed.clear();
        const auto rows = static_cast<int>(std::lround(moved.y * list->shown / list->area.height));
        scrollTo(list->id, m_swipe->firstRow - rows);
    }
    const bool used = m_swipe->scrolling || (!released && std::abs(moved.x) <= kTapSlack);
    if (released || !used) {
        m_swipe.reset();
    }
    return used;
}

bool Ui::apply(const WheelEvent& event) {
    const Scroller* scroller = scrollerAt(event.position * (1 / scale()));
    if (scroller != nullptr) {
        float rows = 0;
        m_wheelRemainder = std::modf(m_wheelRemainder - event.steps * kWheelRows, &rows);
        scrollBy(*scroller, static_cast<int>(rows));
    }
    return scroller != nullptr;
}

const Control* Ui::focused() const {
    const Control* named = m_memory != nullptr ? find(m_memory->focus) : nullptr;
    if (named != nullptr && !named->pointerOnly) {
        return named;
    }
    const auto first = std::ranges::find(m_controls, false, &Control::pointerOnly);
    return first == m_controls.end() ? nullptr : &*first;
}

const Control* Ui::find(const std::string& id) const {
    const auto found = std::ranges::find(m_controls, id, &Control::id);
    return found == m_controls.end() ? nullptr : &*found;
}

const Control* Ui::under(Point point) const {
    const auto found = std::find_if(m_controls.rbegin(), m_controls.rend(),
                                    [point](const Control& control) { return control.area.contains(point); });
    return found == m_controls.rend() ? nullptr : &*found;
}

const Control* Ui::neighbourOf(const Control& from, Direction direction) const {
    const Control* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Control& control : m_controls) {
        const auto cost = control.pointerOnly ? std::nullopt : reachCost(from.area, control.area, direction);
        if (cost && *cost < least) {
            least = *cost;
            best = &control;
        }
    }
    return best;
}

const Control* Ui::inOrderFrom(const Control& from, int step) const {
    assert(!from.pointerOnly && "the search ends at `from` at the latest");
    const auto count = std::ssize(m_controls);
    auto index = &from - m_controls.data();
    do {
        index = (index + step + count) % count;
    } while (m_controls[index].pointerOnly);
    return &m_controls[index];
}

const Ui::Scroller* Ui::scrollerAt(Point point) const {
    const auto found = std::ranges::find_if(
        m_scrollers, [point](const Scroller& scroller) { return scroller.area.contains(point); });
    return found == m_scrollers.end() ? nullptr : &*found;
}

bool Ui::scrollBy(const Scroller& scroller, int rows) {
    const int first = std::clamp(scroller.first + rows, 0, scroller.last);
    m_memory->scroll[scroller.id] = scroller.fromEnd ? scroller.last - first : first;
    return first != scroller.first;
}

void Ui::move(const Control& from, Direction direction) {
    const Cell step = neighbour({}, direction);
    if (step.x != 0 && from.adjust) {
        m_audio->play(Sound::MenuMove);
        from.adjust(step.x);
        return;
    }
    const Control* next = neighbourOf(from, direction);
    const Scroller* list = step.y != 0 ? scrollerAt(from.area.centre()) : nullptr;
    if (list != nullptr && (next == nullptr || !list->area.contains(next->area.centre()))) {
        const bool onBar = from.id == list->id;
        if (scrollBy(*list, onBar ? step.y * std::max(1, list->shown - 1) : step.y)) {
            m_pendingMove = onBar ? std::nullopt : std::optional(direction);
            return;
        }
    }
    focusOn(next);
}

void Ui::focusOn(const Control* control) {
    if (control != nullptr) {
        m_memory->focus = control->id;
        m_audio->play(Sound::MenuMove);
    }
}

void Ui::activate(const Control& control) {
    if (control.activate) {
        m_audio->play(Sound::MenuSelect);
        control.activate();
    }
}

}  // namespace snakeway
