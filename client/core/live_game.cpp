#include "client/core/live_game.hpp"

#include <cmath>
#include <utility>

namespace snakeway {
namespace {

constexpr OffsetTracker::Tuning kLagTuning{
    .outliers = 0.005, .margin = 0.5, .mostAboveMedian = 12, .riseRate = 0.2, .fallRate = 0.02};

/// The longest between two packets when there is nothing new to say.
constexpr Time kKeepAlive = std::chrono::milliseconds{50};

}  // namespace

LiveGame::LiveGame(bool light, Time roundTrip, NetStats& totals)
    : m_totals(totals), m_roundTrip(roundTrip), m_receiver(light), m_lag(kLagTuning) {}

void LiveGame::setSeats(std::vector<PlayerId> seats) {
    m_seats = std::move(seats);
    if (const WorldPtr newest = world()) {
        m_predictor.rebase(newest, m_seats);
    }
}

WorldPtr LiveGame::world() const {
    return m_receiver.worlds().empty() ? nullptr : m_receiver.worlds().back();
}

bool LiveGame::receive(Time now, const SnapshotPacket& packet, std::vector<Event>& events) {
    const Tick before = m_receiver.newestTick();
    const SnapshotReceiver::Outcome outcome = m_receiver.receive(packet.part, events);
    m_totals.decodeErrors += outcome == SnapshotReceiver::Outcome::Undecodable ? 1 : 0;
    if (outcome != SnapshotReceiver::Outcome::Accepted) {
        return false;
    }
    ++m_totals.snapshots;
    const Tick tick = m_receiver.newestTick();
    if (before == Tick{} || m_inputs.lost(now, tick)) {
        m_viewedAt.reset();
        m_inputs.start(now, tick, m_roundTrip);
        m_lag.start(inTicks(now) - inTicks(tick) + 1 + inTicks(m_roundTrip) / 2);
    }
    m_inputs.observe(now, tick, packet.newestInput);
    if (const auto viewedAt = std::exchange(m_viewedAt, std::nullopt)) {
        // The last frame had nothing newer than `before` to move toward.
        m_lag.add(now, inTicks(*viewedAt) - inTicks(before));
    }
    if (const WorldPtr newest = world()) {
        m_totals.corrections += m_predictor.rebase(newest, m_seats) ? 1 : 0;
    }
    return true;
}

const World* LiveGame::predicted() {
    return world() ? &m_predictor.runTo(m_inputs.newest(), m_inputs.pending()) : nullptr;
}

std::optional<InputBatch> LiveGame::update(Time now, Controls& controls, const InputDriver& driver) {
    const Tick snapshot = m_receiver.newestTick();
    const Tick stampedBefore = m_inputs.newest();
    while (const auto tick = m_inputs.due(now, snapshot)) {
        SeatInputs inputs = controls.take();
        for (std::size_t local = 0; driver && world() && local < m_seats.size(); ++local) {
            inputs.at(local) = driver(*predicted(), m_seats[local]);
        }
        m_inputs.stamp(now, *tick, inputs);
    }
    if (m_inputs.newest() >= snapshot + InputStream::kLongestLead) {
        controls.dropTurns();
    }
    m_totals.ping = m_inputs.ping();
    m_totals.jitter = m_inputs.jitter();
    m_totals.lead = std::chrono::duration_cast<Time>(m_inputs.newest() - snapshot);

    // Acknowledge even with no new input, because a recent baseline keeps snapshots small.
    const bool behindWithAcknowledging = snapshot > m_acknowledged + Tick{1};
    if (m_inputs.newest() == stampedBefore && !behindWithAcknowledging && now - m_sentAt < kKeepAlive) {
        return std::nullopt;
    }
    m_sentAt = now;
    InputBatch batch = m_inputs.unacknowledged(static_cast<int>(m_seats.size()));
    batch.acknowledged = m_acknowledged = snapshot;
    return batch;
}

View LiveGame::view(Time now, const Controls& controls) {
    assert(world());
    const std::deque<WorldPtr>& snapshots = m_receiver.worlds();
    const Tick newest = m_receiver.newestTick();
    m_viewedAt = now;
    m_past = std::clamp(inTicks(now) - m_lag.offsetAt(now), m_past, inTicks(newest + kLongestExtrapolation));
    m_totals.starvedFrames += m_past > inTicks(newest) ? 1 : 0;
    m_totals.interpolationDelay = ticksAsTime(inTicks(newest) - m_past);

    Timeline timeline;
    for (const WorldPtr& snapshot : snapshots) {
        timeline.append(*snapshot);
    }
    const bool watching = m_seats.empty();
    m_predictor.runTo(watching ? Tick{static_cast<Tick::rep>(std::ceil(m_past))} : m_inputs.newest(),
                      m_inputs.pending());
    for (const World& prediction : m_predictor.worlds()) {
        timeline.append(prediction);
    }
    if (watching) {
        // A spectator takes deaths and scores from the snapshot on screen, not from the newest.
        const auto later = std::ranges::upper_bound(
            snapshots, m_past, {}, [](const WorldPtr& world) { return inTicks(world->tick); });
        return m_presenter.compose(now, *(later == snapshots.begin() ? later : later - 1), timeline,
                                   {m_past, m_past}, {});
    }
    // What is held down now shows in this frame, though it is stamped only with the next tick.
    const World next = m_predictor.peek(controls.peek());
    timeline.append(next);
    const double present = m_inputs.presentAt(now);
    return m_presenter.compose(now, snapshots.back(), timeline, {std::min(m_past, present), present},
                               m_seats);
}

}  // namespace snakeway
