#pragma once

#include <span>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/core/view.hpp"
#include "client/ports/geometry.hpp"
#include "common/world/event.hpp"

namespace snakeway {

/// Makes a match heard: its events, the countdown, boosts, warnings, the result, and the right music.
class MatchSounds {
public:
    explicit MatchSounds(Audio& audio) : m_audio(&audio) {}

    /// Once a frame. What happens to `locals` is loudest; the rest is heard if it is inside `visible`.
    void update(const View& view, std::span<const Event> events, std::span<const PlayerId> locals,
                const Rect& visible);

private:
    void hearEvent(const Event& event, std::span<const PlayerId> locals, const Rect& visible);
    void hearPhase(const View& view, std::span<const PlayerId> locals);
    void hearLocals(const View& view, std::span<const PlayerId> locals);
    void hearWarnings(const View& view, const Rect& visible);

    Audio* m_audio;
    Phase m_phase = Phase::Lobby;
    int m_secondsLeft = 0;
    std::vector<PlayerId> m_boosting;
    std::vector<PlayerId> m_ghosts;
    std::vector<EntityId> m_warned;
};

}  // namespace snakeway
