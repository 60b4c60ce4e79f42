#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "client/core/client.hpp"
#include "client/core/controls.hpp"
#include "client/core/predictor.hpp"
#include "client/core/presenter.hpp"

namespace snakeway {

using InputDriver = std::function<Input(const World&, PlayerId)>;

/// The game as one connection sees it: snapshots in, inputs out, and frames from both.
class LiveGame {
public:
    /// With no snapshot to move toward, others carry on as they were for this long, then stand still.
    static constexpr Tick kLongestExtrapolation{6};

    /// `totals` outlives the connection.
    LiveGame(bool light, Time roundTrip, NetStats& totals);

    void setSeats(std::vector<PlayerId> seats);
    [[nodiscard]] std::span<const PlayerId> seats() const { return m_seats; }

    /// True if it completed a snapshot newer than any before; `events` then holds the new ones.
    bool receive(Time now, const SnapshotPacket& packet, std::vector<Event>& events);

    /// Null before the first snapshot, and for a light client.
    [[nodiscard]] WorldPtr world() const;
    [[nodiscard]] const World* predicted();

    /// Stamps the inputs that are due, and gives the packet to send if there is any news. Needs a snapshot.
    [[nodiscard]] std::optional<InputBatch> update(Time now, Controls& controls, const InputDriver& driver);

    /// Needs a world.
    [[nodiscard]] View view(Time now, const Controls& controls);

private:
    NetStats& m_totals;
    Time m_roundTrip;
    std::vector<PlayerId> m_seats;
    SnapshotReceiver m_receiver;
    InputStream m_inputs;
    Predictor m_predictor;
    Presenter m_presenter;
    /// Our clock less the tick that interpolation shows.
    OffsetTracker m_lag;
    double m_past = 0;
    std::optional<Time> m_viewedAt;
    Tick m_acknowledged{};
    Time m_sentAt{};
};

}  // namespace snakeway
