#pragma once

#include <map>
#include <optional>
#include <span>

#include "client/core/view.hpp"
#include "client/ports/geometry.hpp"
#include "common/world/event.hpp"

namespace snakeway {

/// A player's head or centre; nothing while dead.
[[nodiscard]] std::optional<Point> placeOf(const View& view, PlayerId player);

/// Around every player who steers by a shared screen; nothing if there is none. It is the whole arena
/// while one of them is waiting to respawn, which may be anywhere.
[[nodiscard]] std::optional<Rect> sharedScreenBounds(const View& view);

/// How much an event is worth seeing; 0 for not at all.
[[nodiscard]] float interestOf(const Event& event);

/// Picks the player who is most worth watching, and stays long enough for a viewer to follow.
class Director {
public:
    /// Nobody, if no one has been on the field.
    [[nodiscard]] PlayerId choose(const View& view, std::span<const Event> events, float seconds);

private:
    [[nodiscard]] PlayerId mostWorthWatching(const View& view) const;

    /// The summed interest of each player's events, which decays with time.
    std::map<PlayerId, float> m_recentInterest;
    PlayerId m_subject = kNobody;
    float m_heldFor = 0;
    float m_goneFor = 0;
    float m_sinceReview = 0;
};

}  // namespace snakeway
