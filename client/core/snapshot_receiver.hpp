#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "common/world/event.hpp"
#include "protocol/link/fragments.hpp"

namespace snakeway {

using WorldPtr = std::shared_ptr<const World>;

/// Turns snapshot packets into worlds, and keeps those that the server or the screen may still need.
class SnapshotReceiver {
public:
    enum class Outcome : std::uint8_t { Incomplete, Outdated, Undecodable, Accepted };

    /// A light receiver reads only each snapshot's tick.
    explicit SnapshotReceiver(bool light) : m_light(light) {}

    /// On Accepted, `events` holds those that no earlier snapshot brought.
    [[nodiscard]] Outcome receive(const SnapshotPart& part, std::vector<Event>& events);

    /// Zero before the first.
    [[nodiscard]] Tick newestTick() const { return m_newest; }

    /// Oldest first.
    [[nodiscard]] const std::deque<WorldPtr>& worlds() const { return m_worlds; }

private:
    bool m_light;
    Reassembler m_reassembler;
    Tick m_newest{};
    std::deque<WorldPtr> m_worlds;
};

}  // namespace snakeway
