#include "protocol/link/reliable_channel.hpp"

#include <algorithm>

namespace snakeway {
namespace {

constexpr Time kSegmentResend = std::chrono::milliseconds{100};
constexpr std::size_t kLengthPrefix = 2;

std::size_t announcedLength(const Bytes& stream) {
    return stream.size() < kLengthPrefix ? 0 : static_cast<std::size_t>(stream[0] | stream[1] << 8U);
}

void dropFront(Bytes& bytes, std::size_t count) {
    bytes.erase(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace

bool ReliableChannel::send(ByteView message) {
    if (message.size() > kMaxMessage || m_outgoing.size() + kLengthPrefix + message.size() > kMaxBacklog) {
        return false;
    }
    m_outgoing.push_back(static_cast<std::uint8_t>(message.size()));
    m_outgoing.push_back(static_cast<std::uint8_t>(message.size() >> 8U));
    m_outgoing.insert(m_outgoing.end(), message.begin(), message.end());
    return true;
}

std::optional<Segment> ReliableChannel::due(Time now) {
    assert(m_inFlight <= m_outgoing.size());
    const std::size_t reach = std::min(m_outgoing.size(), kMaxPayload);
    const bool sendData = reach > m_inFlight || (reach > 0 && now >= m_resendAt);
    if (!sendData && !m_owesAcknowledgement) {
        return std::nullopt;
    }
    m_owesAcknowledgement = false;
    if (sendData) {
        m_inFlight = reach;
        m_resendAt = now + kSegmentResend;
    }
    return Segment{m_received, m_acknowledged, ByteView(m_outgoing).first(sendData ? reach : 0)};
}

bool ReliableChannel::receive(const Segment& segment) {
    if (segment.received > m_acknowledged + m_inFlight || segment.offset > m_received) {
        return false;
    }
    if (segment.received > m_acknowledged) {
        const std::size_t arrived = segment.received - m_acknowledged;
        dropFront(m_outgoing, arrived);
        m_inFlight -= arrived;
        m_acknowledged = segment.received;
    }
    m_owesAcknowledgement = m_owesAcknowledgement || !segment.data.empty();
    const ByteView fresh =
        segment.data.subspan(std::min<std::uint64_t>(m_received - segment.offset, segment.data.size()));
    m_incoming.insert(m_incoming.end(), fresh.begin(), fresh.end());
    m_received += fresh.size();
    return announcedLength(m_incoming) <= kMaxMessage;
}

std::optional<Bytes> ReliableChannel::next() {
    const std::size_t end = kLengthPrefix + announcedLength(m_incoming);
    if (m_incoming.size() < end) {
        return std::nullopt;
    }
    Bytes message(m_incoming.begin() + kLengthPrefix, m_incoming.begin() + static_cast<std::ptrdiff_t>(end));
    dropFront(m_incoming, end);
    return message;
}

}  // namespace snakeway
