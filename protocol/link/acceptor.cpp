#include "protocol/link/acceptor.hpp"

#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// A cookie is good for one to two of these.
constexpr Time kCookiePeriod = 10s;
constexpr Time kAttemptLifetime = 3s;

/// A key agreement takes about a quarter of a millisecond, so these keep many joins from stalling a
/// tick. With the lifetime above, this also bounds the memory that handshakes hold.
constexpr int kAgreementBurst = 12;
constexpr Time kAgreementInterval = 1250us;

/// One address gets three quarters of that, and one port of it a handful, so a flood leaves room for others.
constexpr int kAddressBurst = 9;
constexpr Time kAddressInterval = 1667us;
constexpr int kMostAttemptsPerPort = 8;

constexpr int kFreeWrongGuesses = 5;
constexpr Time kWrongGuessInterval = 1s;

}  // namespace

Acceptor::Acceptor(const Secret& entropy, Outbox& outbox)
    : m_secrets(entropy),
      m_cookieKey(m_secrets.secret()),
      m_outbox(outbox),
      m_keyAgreements(kAgreementBurst, kAgreementInterval) {}

void Acceptor::setPassword(const std::string& password) {
    if (const std::string normal = normalPassword(password); std::exchange(m_password, normal) != normal) {
        m_attempts.clear();
        m_cookieKey = m_secrets.secret();
    }
}

Acceptor::Result Acceptor::receive(Time now, const Endpoint& from, ByteView datagram) {
    const auto greeting = readGreeting(datagram);
    if (!greeting || (greeting->version != kProtocolVersion && greeting->step != GreetingStep::Hello)) {
        return {};
    }
    forgetExpired(now);
    switch (greeting->step) {
    case GreetingStep::Hello:
        m_outbox.send(from, greeting->version != kProtocolVersion
                                ? writeGreeting({.step = GreetingStep::OtherVersion,
                                                 .release = std::string(programVersion())})
                                : writeGreeting({.step = GreetingStep::Challenge,
                                                 .nonce = greeting->nonce,
                                                 .cookie = cookieFor(from, greeting->nonce, now),
                                                 .locked = !m_password.empty()}));
        return {Verdict::Answered};
    case GreetingStep::Offer: return {answerOffer(now, from, *greeting)};
    case GreetingStep::Join: return checkJoin(now, from, *greeting);
    default: return {};
    }
}

Token Acceptor::cookieFor(const Endpoint& from, const Token& nonce, Time when) const {
    // Only this process reads a cookie, so the byte order does not matter.
    const struct {
        IpAddress ip;
        Token nonce;
        std::int64_t port;
        std::int64_t period;
    } facts{from.ip, nonce, from.port, when / kCookiePeriod};
    return keyedHash(m_cookieKey, {reinterpret_cast<const std::uint8_t*>(&facts), sizeof facts});
}

bool Acceptor::allowKeyAgreement(Time now, const Endpoint& from) {
    int attempts = 0;
    for (auto held = m_attempts.lower_bound({from, {}});
         held != m_attempts.end() && held->first.first == from; ++held) {
        ++attempts;
    }
    if (attempts >= kMostAttemptsPerPort || !m_keyAgreements.allows(now) ||
        !m_agreementsByAddress.try_emplace(from.ip, kAddressBurst, kAddressInterval)
             .first->second.take(now)) {
        return false;
    }
    m_keyAgreements.charge(now);
    return true;
}

Acceptor::Verdict Acceptor::answerOffer(Time now, const Endpoint& from, const Greeting& offer) {
    if (!sameToken(offer.cookie, cookieFor(from, offer.nonce, now)) &&
        !sameToken(offer.cookie, cookieFor(from, offer.nonce, now - kCookiePeriod))) {
        return Verdict::Dropped;
    }
    auto attempt = m_attempts.find({from, offer.nonce});
    if (attempt == m_attempts.end()) {
        if (!allowKeyAgreement(now, from)) {
            // Only rate-limited, so it does not count as dropped. The client will ask again.
            return Verdict::Answered;
        }
        const KeyAgreement agreement = agreementFor(offer, m_password, m_secrets.secret());
        const auto keys = agreement.finish({offer.share}, {agreement.share()});
        if (!keys) {
            return Verdict::Dropped;
        }
        Attempt fresh{
            .expiresAt = now + kAttemptLifetime,
            .answer = writeGreeting(
                {.step = GreetingStep::Answer, .nonce = offer.nonce, .share = agreement.share()}),
            .keys = *keys,
            .connection = std::make_unique<Connection>(from, keys->toClient, keys->toServer, m_outbox)};
        attempt = m_attempts.emplace(std::pair{from, offer.nonce}, std::move(fresh)).first;
    }
    m_outbox.send(from, attempt->second.answer);
    return Verdict::Answered;
}

Acceptor::Result Acceptor::checkJoin(Time now, const Endpoint& from, const Greeting& join) {
    const auto found = m_attempts.find({from, join.nonce});
    if (found == m_attempts.end()) {
        return {};
    }
    Attempt& attempt = found->second;
    // While an address is rate-limited, a right password is ignored too, so silence tells a guesser nothing.
    const auto guesses = m_wrongGuesses.find(from.ip);
    if (!attempt.connection ||
        (!attempt.refused && guesses != m_wrongGuesses.end() && !guesses->second.allows(now))) {
        return {Verdict::Answered};
    }
    PacketBuffer buffer;
    const auto packet = attempt.connection->seal().open(join.sealed, buffer);
    if (!packet) {
        return {refuse(now, from, join, attempt)};
    }
    auto connection = std::move(attempt.connection);
    auto request = packet->kind == PacketKind::Join ? readJoin(packet->body) : std::nullopt;
    if (!request || !verifySession(request->key, attempt.keys, request->signature)) {
        return {};
    }
    return {Verdict::Admitted, {std::move(connection), std::move(*request)}};
}

Acceptor::Verdict Acceptor::refuse(Time now, const Endpoint& from, const Greeting& join, Attempt& attempt) {
    if (m_password.empty()) {
        return Verdict::Dropped;
    }
    m_outbox.send(from, writeGreeting({.step = GreetingStep::WrongPassword, .nonce = join.nonce}));
    if (std::exchange(attempt.refused, true)) {
        return Verdict::Answered;
    }
    m_wrongGuesses.try_emplace(from.ip, kFreeWrongGuesses, kWrongGuessInterval).first->second.charge(now);
    return Verdict::WrongPassword;
}

void Acceptor::forgetExpired(Time now) {
    if (now >= m_sweepAt) {
        m_sweepAt = now + kAttemptLifetime / 4;
        std::erase_if(m_attempts, [now](const auto& entry) { return entry.second.expiresAt <= now; });
        for (auto* limits : {&m_agreementsByAddress, &m_wrongGuesses}) {
            std::erase_if(*limits, [now](const auto& entry) { return entry.second.rested(now); });
        }
    }
}

}  // namespace snakeway
