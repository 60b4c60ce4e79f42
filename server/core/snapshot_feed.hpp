#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/world/event.hpp"
#include "protocol/link/connection.hpp"

namespace snakeway {

/// One tick's snapshot against one baseline, ready to seal for every client that has that baseline.
struct EncodedSnapshot {
    Tick tick{};
    /// What the client had acknowledged: events after it are included.
    Tick since{};
    bool isDelta = false;
    std::vector<Bytes> parts;
};

/// What the feed remembers of one client.
struct Subscription {
    /// The newest snapshot that it decoded or, before any, the tick on which it joined.
    Tick acknowledged{};
    bool hasDecoded = false;
    /// Ticks from one snapshot to the next.
    int interval = 1;
    /// A snapshot of many parts, repeated until it is through.
    std::shared_ptr<const EncodedSnapshot> pinned;
    std::size_t nextPart = 0;

    /// Sends less on a link that is losing packets, in case we are the cause, and more once it recovers.
    void adaptTo(int lossPercent);
};

/// Keeps the recent worlds and events, and sends each client the changes from what it has.
class SnapshotFeed {
public:
    /// How far back a baseline may lie.
    static constexpr Tick kHistory{128};
    /// How long events wait for a client to acknowledge them. A connection must end before that.
    static constexpr Tick kEventLife = std::chrono::seconds{12};

    SnapshotFeed() : m_history(kHistory.count()) {}

    /// Call once for each tick, in order.
    void publish(const World& world, std::span<const Event> events);

    void acknowledge(Subscription& subscription, Tick tick) const;

    /// Sends the published tick, or more of a pinned snapshot. True if a new snapshot went out.
    bool send(Subscription& subscription, Connection& connection, Tick newestInput);

private:
    [[nodiscard]] bool hasBaseline(const Subscription& subscription) const;
    [[nodiscard]] World& slot(Tick tick) {
        return m_history[static_cast<std::size_t>((tick % kHistory).count())];
    }
    [[nodiscard]] const std::shared_ptr<const EncodedSnapshot>& encodedFor(const Subscription& subscription);

    std::vector<World> m_history;
    Tick m_tick{};
    std::optional<std::uint64_t> m_checksum;
    /// How many clients wanted a pinned or a full snapshot, on this tick and on the one before.
    int m_needy = 0;
    int m_needyBefore = 0;
    std::vector<Event> m_events;
    std::vector<std::shared_ptr<const EncodedSnapshot>> m_encoded;
};

}  // namespace snakeway
