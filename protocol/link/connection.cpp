#include "protocol/link/connection.hpp"

namespace snakeway {

void Connection::send(PacketKind kind, ByteView body, ByteView trailer) {
    PacketBuffer buffer;
    m_outbox.send(m_peer, m_seal.seal(kind, body, trailer, buffer));
}

void Connection::post(ByteView message) {
    m_broken = m_broken || !m_channel.send(message);
}

void Connection::offer(ByteView message) {
    if (m_channel.backlog() < ReliableChannel::kMaxBacklog / 2) {
        post(message);
    }
}

void Connection::flush(Time now) {
    if (const auto segment = m_channel.due(now)) {
        send(PacketKind::Reliable, writeSegment(*segment));
    }
}

std::vector<Message> Connection::receiveSegment(ByteView body) {
    const auto segment = readSegment(body);
    m_broken = m_broken || !segment || !m_channel.receive(*segment);
    std::vector<Message> messages;
    while (const auto bytes = m_broken ? std::nullopt : m_channel.next()) {
        if (auto message = readMessage(*bytes)) {
            messages.push_back(std::move(*message));
        } else {
            m_broken = true;
        }
    }
    return messages;
}

void Connection::close(const Farewell& farewell) {
    constexpr int kCopies = 4;
    const Bytes body = writeFarewell(farewell);
    for (int copy = 0; copy < kCopies; ++copy) {
        send(PacketKind::Close, body);
    }
}

}  // namespace snakeway
