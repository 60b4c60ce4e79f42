#include "client/input/thumbs.hpp"

namespace snakeway {

std::optional<PointerEvent> Thumbs::handle(PointerEvent event) {
    const bool steers = m_stick && m_stick->finger == event.finger;
    if (event.action == PointerAction::Release) {
        m_boosting.erase(event.finger);
        if (!steers) {
            return std::nullopt;
        }
        m_stick.reset();
        return event;
    }
    if (!steers || event.action == PointerAction::Press) {
        // A finger that was down before play began is first heard of when it moves.
        if (event.action == PointerAction::Move && (m_stick || m_boosting.contains(event.finger))) {
            return std::nullopt;
        }
        if (m_layout.boostButton && (m_stick || m_layout.boostButton->contains(event.position))) {
            m_boosting.insert(event.finger);
            return std::nullopt;
        }
        m_stick = Stick{event.finger, event.position};
        event.action = PointerAction::Press;
    }
    m_stick->knob = event.position;
    if (const float distance = lengthOf(m_stick->knob - m_stick->centre); distance > m_layout.reach) {
        m_stick->centre = mix(m_stick->knob, m_stick->centre, m_layout.reach / distance);
    }
    return event;
}

void Thumbs::release() {
    m_stick.reset();
    m_boosting.clear();
}

Point Thumbs::lean() const {
    return m_stick ? (m_stick->knob - m_stick->centre) * (1 / m_layout.reach) : Point{};
}

}  // namespace snakeway
