#include "client/core/server_link.hpp"

#include <utility>

#include "client/core/failures.hpp"

namespace snakeway {

ServerLink::ServerLink(const ClientOptions& options, std::vector<Endpoint> addresses, const Secret& entropy,
                       Outbox& outbox, NetStats& totals)
    : m_options(options),
      m_addresses(std::move(addresses)),
      m_secrets(entropy),
      m_outbox(outbox),
      m_totals(totals) {}

void ServerLink::send(const Endpoint& to, ByteView datagram) {
    m_totals.bytesSent += datagram.size();
    m_outbox.send(to, datagram);
}

std::optional<ServerLink::Arrival> ServerLink::receive(Time now, const Endpoint& from, ByteView datagram,
                                                       PacketBuffer& buffer) {
    m_totals.bytesReceived += datagram.size();
    if (isGreeting(datagram)) {
        if (m_dialer) {
            m_dialer->receive(now, from, datagram);
        }
        return std::nullopt;
    }
    const bool joinSent = m_dialer && m_dialer->connection();
    auto packet = m_connection ? m_connection->seal().open(datagram, buffer) : std::nullopt;
    bool isFirst = false;
    if (!packet && joinSent) {
        packet = m_dialer->connection()->seal().open(datagram, buffer);
        isFirst = packet.has_value();
    }
    if (!packet) {
        return std::nullopt;
    }
    m_heardAt = now;
    if (packet->kind == PacketKind::Close) {
        // Our own new Join closes the old connection too.
        if (const auto farewell = readFarewell(packet->body);
            farewell && (isFirst || !m_dialer || farewell->reason != CloseReason::Replaced)) {
            receiveFarewell(now, *farewell);
        }
        return std::nullopt;
    }
    if (isFirst) {
        adoptDialed();
    } else if (!joinSent || m_dialer->refusal()) {
        // The old connection is back. Once our Join is out, the server may have dropped it already.
        m_dialer.reset();
    }
    return Arrival{*packet, isFirst};
}

void ServerLink::adoptDialed() {
    m_connection = std::move(m_dialer->connection());
    m_joinedAs = m_dialer->party();
    m_roundTrip = m_dialer->roundTrip();
    m_dialer.reset();
    m_failure.reset();
    m_totals.reconnects = m_connections++;
    m_totals.loss = 0;
    m_expectedBefore = m_openedBefore = 0;
}

void ServerLink::receiveFarewell(Time now, const Farewell& farewell) {
    if (farewell.reason == CloseReason::ServerStopped || farewell.reason == CloseReason::Broken) {
        m_failure = farewellFailure(m_options, farewell);
        m_connection.reset();
        dial(now);
    } else {
        end(farewellFailure(m_options, farewell));
    }
}

void ServerLink::dial(Time now) {
    m_dialer.emplace(DialOptions{.addresses = m_addresses,
                                 .password = m_options.password,
                                 .mustBeLocked = m_connections > 0 && !m_options.password.empty(),
                                 .identity = m_options.identity,
                                 .party = {m_options.names, m_options.spectate},
                                 .alwaysReady = m_options.alwaysReady,
                                 .automated = m_options.automated,
                                 .sharedScreen = m_options.sharedScreen},
                     m_secrets.secret(), static_cast<Outbox&>(*this));
    m_dialingSince = now;
}

void ServerLink::update(Time now, bool hasPlayed) {
    if (m_connection && m_connection->broken()) {
        end(farewellFailure(m_options, {CloseReason::Broken}));
    }
    if (m_ended) {
        return;
    }
    m_startedAt = m_startedAt.value_or(now);
    if (!hasPlayed && m_connections > 0 && now - *m_startedAt >= kFirstJoinTimeout) {
        leave();
        end(noGameFailure(m_options));
        return;
    }
    if (m_connection) {
        m_connection->flush(now);
        measureLoss(now);
    }
    if (!m_dialer && (!m_connection || now - m_heardAt >= kRedialAfter)) {
        dial(now);
    }
    if (!m_dialer) {
        return;
    }
    const Time waited = now - m_dialingSince;
    if (m_dialer->refusal()) {
        // A new password keeps nobody out who is still connected.
        if (!m_connection || now - m_heardAt >= kSilenceLimit) {
            end(refusalFailure(m_options, *m_dialer->refusal()));
        }
    } else if (m_connections == 0 &&
               waited >= (m_dialer->answered() ? kFirstJoinTimeout : kFirstAnswerTimeout)) {
        end(noAnswerFailure(m_options, m_addresses.empty() ? 0 : m_addresses.front().port));
    } else if (waited >= kSeatHold) {
        end(m_failure.value_or(lostServerFailure(m_options)));
    } else {
        m_dialer->update(now);
    }
}

void ServerLink::measureLoss(Time now) {
    constexpr Time kInterval = std::chrono::milliseconds{250};
    constexpr float kWeight = 0.15F;
    const Seal& seal = m_connection->seal();
    if (now - m_lossMeasuredAt < kInterval || seal.expected() == m_expectedBefore) {
        return;
    }
    m_lossMeasuredAt = now;
    const auto expected =
        static_cast<float>(seal.expected() - std::exchange(m_expectedBefore, seal.expected()));
    const auto opened = static_cast<float>(seal.opened() - std::exchange(m_openedBefore, seal.opened()));
    // A packet that was only overtaken counts as lost here, and as found in the next interval.
    m_totals.loss = std::clamp(m_totals.loss + kWeight * (1 - opened / expected - m_totals.loss), 0.0F, 1.0F);
}

void ServerLink::leave() {
    if (m_connection) {
        m_connection->close({});
    }
    if (m_dialer && m_dialer->connection()) {
        m_dialer->connection()->close({});
    }
    if (!m_ended) {
        end(std::nullopt);
    }
}

void ServerLink::end(std::optional<Failure> failure) {
    m_failure = std::move(failure);
    m_ended = true;
    m_connection.reset();
    m_dialer.reset();
}

}  // namespace snakeway
