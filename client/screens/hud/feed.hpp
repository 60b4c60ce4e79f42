#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>

#include "client/ui/painter.hpp"
#include "common/world/event.hpp"

namespace snakeway {

/// Puts a match's events into words: a few lines that fade, and what each local player died of.
class Feed {
public:
    /// In a crowd it keeps to what concerns `locals` and `watched`.
    void update(const World& world, std::span<const Event> events, std::span<const PlayerId> locals,
                PlayerId watched, float seconds);
    void clear() { *this = {}; }

    /// Newest first, for as long as they fit.
    void draw(Painter& painter, Rect area) const;

    /// "Ada cut you off", or empty if the player has not died.
    [[nodiscard]] std::string lastDeathOf(PlayerId local) const;
    /// How long ago a heat after the first began.
    [[nodiscard]] float secondsIntoNewHeat() const { return m_sinceHeat; }

private:
    struct Line {
        std::string text;
        PlayerId player = kNobody;
        Color color;
        float age = 0;
    };

    std::deque<Line> m_lines;
    std::map<PlayerId, std::string> m_deaths;
    float m_sinceHeat = 1e6F;
};

}  // namespace snakeway
