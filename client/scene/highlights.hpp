#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/core/view.hpp"
#include "common/world/event.hpp"

namespace snakeway {

/// One frame of a best moment.
struct HighlightFrame {
    View view;
    std::vector<Event> events;
    /// The slowed time that has passed, for MatchScene::update.
    float seconds = 0;
    /// Who to follow.
    PlayerId subject = kNobody;
    std::string caption;
    /// The first frame of its moment: cut the camera and reset the scene.
    bool first = false;
};

/// Keeps the few best moments of a match, in bounded memory, and plays them in slow motion.
class Highlights {
public:
    /// With each new world, or once a frame. The start of play in a new match forgets the last one.
    void record(const std::shared_ptr<const World>& world, std::span<const Event> events);

    /// The next frame of the highlights, which loop, after `seconds` of real time. Nothing if it is empty.
    [[nodiscard]] std::optional<HighlightFrame> play(float seconds);

private:
    struct Footage {
        std::deque<std::shared_ptr<const World>> worlds;
        std::deque<Event> events;
    };

    struct Moment {
        Event event;
        Footage footage;
    };

    void film(const std::shared_ptr<const World>& world, std::span<const Event> events);
    void keepPending();

    std::int32_t m_match = 0;
    Footage m_recent;
    /// Chosen, and waiting for the worlds after its event to be recorded.
    std::optional<Event> m_pending;
    /// Best first.
    std::vector<Moment> m_moments;
    std::size_t m_showing = 0;
    /// Where the moment on show has got to; nothing before its first frame.
    std::optional<double> m_tick;
};

}  // namespace snakeway
