#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "protocol/link/connection.hpp"
#include "protocol/link/greeting.hpp"
#include "protocol/link/rate_limit.hpp"

namespace snakeway {

/// A client that has proved its address, the password and its key.
struct Admission {
    std::unique_ptr<Connection> connection;
    JoinRequest request;
};

/// The server's side of the handshake.
class Acceptor {
public:
    enum class Verdict : std::uint8_t { Dropped, Answered, WrongPassword, Admitted };

    struct Result {
        Verdict verdict = Verdict::Dropped;
        Admission admission;
    };

    Acceptor(const Secret& entropy, Outbox& outbox);

    /// Handshakes under way were begun with the old one, and are forgotten.
    void setPassword(const std::string& password);

    [[nodiscard]] Result receive(Time now, const Endpoint& from, ByteView datagram);

private:
    struct Attempt {
        Time expiresAt{};
        Bytes answer;
        SessionKeys keys;
        /// Null once it has been handed over. The entry stays, to swallow repeats.
        std::unique_ptr<Connection> connection;
        bool refused = false;
    };

    [[nodiscard]] Token cookieFor(const Endpoint& from, const Token& nonce, Time when) const;
    [[nodiscard]] bool allowKeyAgreement(Time now, const Endpoint& from);
    [[nodiscard]] Verdict answerOffer(Time now, const Endpoint& from, const Greeting& offer);
    [[nodiscard]] Result checkJoin(Time now, const Endpoint& from, const Greeting& join);
    [[nodiscard]] Verdict refuse(Time now, const Endpoint& from, const Greeting& join, Attempt& attempt);
    void forgetExpired(Time now);

    SecretSource m_secrets;
    Secret m_cookieKey;
    Outbox& m_outbox;
    std::string m_password;
    RateLimit m_keyAgreements;
    std::map<std::pair<Endpoint, Token>, Attempt> m_attempts;
    std::map<IpAddress, RateLimit> m_agreementsByAddress;
    std::map<IpAddress, RateLimit> m_wrongGuesses;
    Time m_sweepAt = Time::min();
};

}  // namespace snakeway
