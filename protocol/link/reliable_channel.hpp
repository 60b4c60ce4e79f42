#pragma once

#include <cstdint>
#include <optional>

#include "protocol/link/packets.hpp"

namespace snakeway {

/// Messages that arrive once and in order: a byte stream whose unacknowledged front is repeated.
/// It carries lobby and chat traffic only, so one segment in flight is plenty.
class ReliableChannel {
public:
    static constexpr std::size_t kMaxMessage = 2048;
    static constexpr std::size_t kMaxBacklog = std::size_t{64} * 1024;

    /// False, with nothing queued, when the backlog is full: the peer is not acknowledging.
    [[nodiscard]] bool send(ByteView message);

    [[nodiscard]] std::size_t backlog() const { return m_outgoing.size(); }

    /// The segment to send now, if there is one. It points into the channel.
    [[nodiscard]] std::optional<Segment> due(Time now);

    /// False for a segment that no working peer would send.
    [[nodiscard]] bool receive(const Segment& segment);

    /// The next whole message. Take them all after each `receive`.
    [[nodiscard]] std::optional<Bytes> next();

private:
    Bytes m_outgoing;
    /// How much of our stream the peer has, which is where `m_outgoing` starts.
    std::uint64_t m_acknowledged = 0;
    /// How far into `m_outgoing` the last segment reached.
    std::size_t m_inFlight = 0;
    Time m_resendAt{};
    Bytes m_incoming;
    std::uint64_t m_received = 0;
    bool m_owesAcknowledgement = false;
};

}  // namespace snakeway
