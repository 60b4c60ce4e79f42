#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/core/client.hpp"
#include "protocol/link/dialer.hpp"

namespace snakeway {

/// Keeps a connection to one server up: dials, notices silence, dials again, and knows when to give up.
class ServerLink final : private Outbox {
public:
    /// After this much silence a new handshake runs beside the old connection; the first answered wins.
    static constexpr Time kRedialAfter = std::chrono::milliseconds{900};
    static constexpr Time kFirstAnswerTimeout = std::chrono::seconds{4};
    /// Longer once the server has answered: it may be busy with other handshakes, or on a poor link.
    static constexpr Time kFirstJoinTimeout = std::chrono::seconds{20};

    struct Arrival {
        Packet packet;
        /// It is the first of a new connection, so nothing of the last one still holds.
        bool isFirst = false;
    };

    /// `options` and `totals` must outlive the link. Each dial reads the players from `options` afresh.
    ServerLink(const ClientOptions& options, std::vector<Endpoint> addresses, const Secret& entropy,
               Outbox& outbox, NetStats& totals);

    /// The packet in a datagram, unless it was for the link itself or no good.
    [[nodiscard]] std::optional<Arrival> receive(Time now, const Endpoint& from, ByteView datagram,
                                                 PacketBuffer& buffer);

    /// `hasPlayed`: a snapshot has been decoded at some time. Until then it gives up sooner.
    void update(Time now, bool hasPlayed);
    void leave();

    /// Null while there is none.
    [[nodiscard]] Connection* connection() { return m_connection.get(); }
    [[nodiscard]] bool dialing() const { return m_dialer.has_value(); }
    [[nodiscard]] bool ended() const { return m_ended; }
    [[nodiscard]] const std::optional<Failure>& failure() const { return m_failure; }

    /// What the current connection's handshake told the server, and how long its last step took.
    [[nodiscard]] const Party& joinedAs() const { return m_joinedAs; }
    [[nodiscard]] Time handshakeRoundTrip() const { return m_roundTrip; }

private:
    void send(const Endpoint& to, ByteView datagram) override;
    void dial(Time now);
    void adoptDialed();
    void receiveFarewell(Time now, const Farewell& farewell);
    void measureLoss(Time now);
    void end(std::optional<Failure> failure);

    const ClientOptions& m_options;
    std::vector<Endpoint> m_addresses;
    SecretSource m_secrets;
    Outbox& m_outbox;
    NetStats& m_totals;
    std::optional<Dialer> m_dialer;
    std::optional<Time> m_startedAt;
    Time m_dialingSince{};
    std::unique_ptr<Connection> m_connection;
    Time m_heardAt{};
    Party m_joinedAs;
    Time m_roundTrip{};
    bool m_ended = false;
    std::optional<Failure> m_failure;

    std::uint64_t m_connections = 0;
    Time m_lossMeasuredAt{};
    std::int64_t m_expectedBefore = 0;
    std::int64_t m_openedBefore = 0;
};

}  // namespace snakeway
