#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/link/connection.hpp"
#include "protocol/link/greeting.hpp"

namespace snakeway {

struct DialOptions {
    std::vector<Endpoint> addresses;
    std::string password;
    /// Waits on past a server that asks for no password, so that an impostor cannot end a reconnection.
    bool mustBeLocked = false;
    Identity identity;
    Party party;
    bool alwaysReady = false;
    bool automated = false;
    bool sharedScreen = false;
};

/// Why a server will not have us, as far as the handshake can tell.
struct Refusal {
    /// WrongVersion, WrongPassword or NotLocked.
    CloseReason reason = CloseReason::WrongPassword;
    std::uint16_t version = 0;
    std::string release;
};

/// The client's side of the handshake. It repeats each step, and starts over when one goes unanswered.
class Dialer {
public:
    Dialer(DialOptions options, const Secret& entropy, Outbox& outbox);

    void receive(Time now, const Endpoint& from, ByteView datagram);
    void update(Time now);

    [[nodiscard]] const std::optional<Refusal>& refusal() const { return m_refusal; }
    /// Whether any server has answered.
    [[nodiscard]] bool answered() const { return m_answered; }
    [[nodiscard]] const Party& party() const { return m_options.party; }
    /// The last round trip that was measured.
    [[nodiscard]] Time roundTrip() const { return m_roundTrip; }

    /// Null until our Join is sent. The first packet that it opens shows that the server has let us in.
    [[nodiscard]] std::unique_ptr<Connection>& connection() { return m_connection; }

private:
    void begin(Time now, Greeting step);
    void receiveChallenge(Time now, const Endpoint& from, const Greeting& challenge);
    void receiveAnswer(Time now, const Greeting& answer);

    DialOptions m_options;
    SecretSource m_secrets;
    Outbox& m_outbox;
    /// What we are repeating.
    std::optional<Greeting> m_step;
    Time m_stepBegan{};
    Time m_resendAt{};
    Endpoint m_server;
    std::optional<KeyAgreement> m_agreement;
    std::unique_ptr<Connection> m_connection;
    std::optional<Refusal> m_refusal;
    Time m_roundTrip{};
    bool m_answered = false;
};

}  // namespace snakeway
