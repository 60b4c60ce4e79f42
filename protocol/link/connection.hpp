#pragma once

#include <vector>

#include "protocol/link/messages.hpp"
#include "protocol/link/reliable_channel.hpp"
#include "protocol/link/seal.hpp"

namespace snakeway {

/// How long either end keeps a connection that has gone silent.
inline constexpr std::chrono::seconds kSilenceLimit{10};
/// How long after that a server holds the seats, and a client tries to get them back.
inline constexpr std::chrono::minutes kSeatHold{2};

/// Either end of a sealed link, once the handshake has given it keys.
class Connection {
public:
    Connection(const Endpoint& peer, const Secret& sendKey, const Secret& receiveKey, Outbox& outbox)
        : m_peer(peer), m_seal(sendKey, receiveKey), m_outbox(outbox) {}

    [[nodiscard]] const Endpoint& peer() const { return m_peer; }
    [[nodiscard]] Seal& seal() { return m_seal; }

    void send(PacketKind kind, ByteView body, ByteView trailer = {});

    /// Queues a message, as made by `writeMessage`, for the reliable channel.
    void post(ByteView message);

    /// As `post`, but skips the message for a peer that is far behind: other people's chat must not
    /// overflow the backlog and end the connection.
    void offer(ByteView message);

    /// Sends what the reliable channel has due.
    void flush(Time now);

    /// The messages that a Reliable packet completes.
    [[nodiscard]] std::vector<Message> receiveSegment(ByteView body);

    /// The peer let the backlog fill, or sent something that no working peer would.
    [[nodiscard]] bool broken() const { return m_broken; }

    /// Says why the link ends. Nothing acknowledges it, so it goes several times.
    void close(const Farewell& farewell);

private:
    Endpoint m_peer;
    Seal m_seal;
    ReliableChannel m_channel;
    Outbox& m_outbox;
    bool m_broken = false;
};

}  // namespace snakeway
