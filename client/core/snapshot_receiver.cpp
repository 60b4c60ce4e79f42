#include "client/core/snapshot_receiver.hpp"

#include "protocol/codec/snapshot.hpp"

namespace snakeway {
namespace {

/// Interpolation never lags further than this.
constexpr Tick kKeptForTheScreen{24};
/// No server keeps a baseline for this long.
constexpr std::size_t kMostWorldsKept = 256;

}  // namespace

SnapshotReceiver::Outcome SnapshotReceiver::receive(const SnapshotPart& part, std::vector<Event>& events) {
    const auto bytes = m_reassembler.add(part, m_newest);
    if (!bytes) {
        return Outcome::Incomplete;
    }
    const auto header = readSnapshotHeader(*bytes, m_newest);
    if (!header) {
        return Outcome::Undecodable;
    }
    if (header->tick <= m_newest) {
        return Outcome::Outdated;
    }
    if (!m_light) {
        const auto baseline =
            std::ranges::find(m_worlds, header->baseline, [](const WorldPtr& world) { return world->tick; });
        auto snapshot = decodeSnapshot(baseline != m_worlds.end() ? baseline->get() : nullptr, *bytes);
        if (!snapshot) {
            return Outcome::Undecodable;
        }
        events = std::move(snapshot->events);
        std::erase_if(events, [this](const Event& event) { return event.tick <= m_newest; });
        m_worlds.push_back(std::make_shared<const World>(std::move(snapshot->world)));
        // The server's baseline for us only moves forward.
        const Tick needed = std::min(header->baseline.value_or(Tick{}), header->tick - kKeptForTheScreen);
        while (m_worlds.front()->tick < needed || m_worlds.size() > kMostWorldsKept) {
            m_worlds.pop_front();
        }
    }
    m_newest = header->tick;
    return Outcome::Accepted;
}

}  // namespace snakeway
