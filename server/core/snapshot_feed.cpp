#include "server/core/snapshot_feed.hpp"

#include <utility>

#include "common/world/checksum.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/link/fragments.hpp"

namespace snakeway {
namespace {

/// A snapshot of several parts is lost if any one is. Past these bounds a fresh one on each tick might
/// never get through, so one is pinned and its parts are repeated until the client has them all.
constexpr std::size_t kPartsPerTick = 4;
constexpr Tick kStaleBaseline{45};

/// A pinned snapshot is given up in time for its acknowledgement to find it still in the history.
constexpr Tick kPinLife = SnapshotFeed::kHistory - Tick{28};

/// How many clients get a pinned or a full snapshot on one tick; a larger crowd takes turns. Without a
/// bound, a server that fell behind would lose its baselines, and fall further behind for sending more.
constexpr int kNeedyPerTick = 48;

}  // namespace

void Subscription::adaptTo(int lossPercent) {
    // The gap between the two thresholds keeps the rate from flapping.
    const auto intervalAt = [&](int halved, int thirded) {
        return 1 + (lossPercent >= halved ? 1 : 0) + (lossPercent >= thirded ? 1 : 0);
    };
    interval = std::clamp(interval, intervalAt(16, 45), intervalAt(9, 35));
}

void SnapshotFeed::publish(const World& world, std::span<const Event> events) {
    m_tick = world.tick;
    slot(m_tick) = world;
    m_checksum.reset();
    m_encoded.clear();
    m_needyBefore = std::exchange(m_needy, 0);
    if (!m_events.empty() && m_events.front().tick < m_tick - kEventLife - std::chrono::seconds{1}) {
        m_events.erase(m_events.begin(),
                       std::ranges::lower_bound(m_events, m_tick - kEventLife, {}, &Event::tick));
    }
    m_events.insert(m_events.end(), events.begin(), events.end());
}

void SnapshotFeed::acknowledge(Subscription& subscription, Tick tick) const {
    if (tick > subscription.acknowledged && tick <= m_tick) {
        subscription.acknowledged = tick;
        subscription.hasDecoded = true;
    }
}

bool SnapshotFeed::hasBaseline(const Subscription& subscription) const {
    return subscription.hasDecoded && m_tick - subscription.acknowledged < kHistory;
}

const std::shared_ptr<const EncodedSnapshot>& SnapshotFeed::encodedFor(const Subscription& subscription) {
    const Tick since = subscription.acknowledged;
    const bool isDelta = hasBaseline(subscription);
    for (const auto& encoded : m_encoded) {
        if (encoded->since == since && encoded->isDelta == isDelta) {
            return encoded;
        }
    }
    const World& world = slot(m_tick);
    if (!m_checksum) {
        m_checksum = checksum(world);
    }
    const std::span<const Event> events(std::ranges::upper_bound(m_events, since, {}, &Event::tick),
                                        m_events.end());
    const Bytes bits = encodeSnapshot(isDelta ? &slot(since) : nullptr, world, *m_checksum, events);
    // Only a backlog of events can be too large; that client times out, and resumes without them.
    const bool fits = bits.size() <= kMaxSnapshotSize && events.size() <= kMaxSnapshotEvents;
    return m_encoded.emplace_back(std::make_shared<EncodedSnapshot>(
        EncodedSnapshot{m_tick, since, isDelta, fits ? splitSnapshot(m_tick, bits) : std::vector<Bytes>{}}));
}

bool SnapshotFeed::send(Subscription& subscription, Connection& connection, Tick newestInput) {
    const SnapshotTrailer trailer = snapshotTrailer(newestInput);
    auto& pinned = subscription.pinned;
    if (pinned && (subscription.acknowledged >= pinned->tick || m_tick - pinned->tick > kPinLife)) {
        pinned.reset();
    }
    if (pinned || !hasBaseline(subscription)) {
        const int rota = 1 + m_needyBefore / kNeedyPerTick;
        if ((m_needy++ + m_tick.count()) % rota != 0) {
            return false;
        }
    }
    if (!pinned) {
        if (hasBaseline(subscription) && m_tick.count() % subscription.interval != 0) {
            return false;
        }
        const auto& encoded = encodedFor(subscription);
        const bool struggling = !encoded->isDelta || m_tick - encoded->since > kStaleBaseline;
        if (encoded->parts.size() <= (struggling ? 1 : kPartsPerTick)) {
            for (const Bytes& part : encoded->parts) {
                connection.send(PacketKind::Snapshot, part, trailer);
            }
            return true;
        }
        pinned = encoded;
        subscription.nextPart = 0;
    }
    for (std::size_t sent = 0; sent < std::min(kPartsPerTick, pinned->parts.size()); ++sent) {
        connection.send(PacketKind::Snapshot, pinned->parts[subscription.nextPart++ % pinned->parts.size()],
                        trailer);
    }
    return pinned->tick == m_tick;
}

}  // namespace snakeway
