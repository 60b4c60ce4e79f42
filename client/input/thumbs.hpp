#pragma once

#include <optional>
#include <set>

#include "client/ports/input_events.hpp"

namespace snakeway {

/// A touch screen as a stick and a button. The stick is wherever the first finger lands, so it need not
/// cover the player. A finger on the boost button boosts, and so does a second finger anywhere.
class Thumbs {
public:
    /// In pixels.
    struct Layout {
        /// How far the stick leans.
        float reach = 1;
        /// None where the match has no boost. A second finger then takes over the stick.
        std::optional<Rect> boostButton;
    };
    struct Stick {
        int finger = 0;
        /// It trails a finger that goes out of reach, so that turning back takes no longer for it.
        Point centre;
        Point knob;
    };

    void place(const Layout& layout) { m_layout = layout; }
    /// Returns the event if it moves the stick, as a Press if the finger has only now taken it.
    std::optional<PointerEvent> handle(PointerEvent event);
    void release();

    [[nodiscard]] const std::optional<Stick>& stick() const { return m_stick; }
    /// Of length 1 at most.
    [[nodiscard]] Point lean() const;
    [[nodiscard]] bool boosting() const { return !m_boosting.empty(); }

private:
    Layout m_layout;
    std::optional<Stick> m_stick;
    std::set<int> m_boosting;
};

}  // namespace snakeway
