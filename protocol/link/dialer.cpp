#include "protocol/link/dialer.hpp"

#include <algorithm>

#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

constexpr Time kGreetingResend = std::chrono::milliseconds{100};
constexpr Time kStepPatience = std::chrono::milliseconds{1200};

}  // namespace

Dialer::Dialer(DialOptions options, const Secret& entropy, Outbox& outbox)
    : m_options(std::move(options)), m_secrets(entropy), m_outbox(outbox) {}

void Dialer::update(Time now) {
    if (!m_step || (m_step->step != GreetingStep::Hello && now - m_stepBegan >= kStepPatience)) {
        m_connection.reset();
        m_step = {.step = GreetingStep::Hello, .nonce = m_secrets.token()};
        m_stepBegan = now;
    } else if (now < m_resendAt) {
        return;
    }
    // With jitter, or clients that started together would retry together and hit the rate limit again.
    m_resendAt = now + kGreetingResend / 2 + kGreetingResend * m_secrets.token().front() / 256;
    const Bytes datagram = writeGreeting(*m_step);
    for (const Endpoint& address :
         m_step->step == GreetingStep::Hello ? m_options.addresses : std::vector{m_server}) {
        m_outbox.send(address, datagram);
    }
}

void Dialer::begin(Time now, Greeting step) {
    m_roundTrip = now - m_stepBegan;
    m_step = std::move(step);
    m_stepBegan = now;
    m_resendAt = now;
    update(now);
}

void Dialer::receive(Time now, const Endpoint& from, ByteView datagram) {
    const auto greeting = readGreeting(datagram);
    const auto server = std::ranges::find_if(m_options.addresses, [&](const Endpoint& address) {
        return address.ip == from.ip && address.port == from.port;
    });
    if (!greeting || !m_step || server == m_options.addresses.end()) {
        return;
    }
    const auto isReply = [&](GreetingStep asked, GreetingStep reply) {
        return m_step->step == asked && greeting->step == reply;
    };
    if (greeting->version != kProtocolVersion) {
        if (isReply(GreetingStep::Hello, GreetingStep::OtherVersion)) {
            m_refusal = {CloseReason::WrongVersion, greeting->version, greeting->release};
        }
    } else if (greeting->nonce != m_step->nonce) {
        return;
    } else if (isReply(GreetingStep::Hello, GreetingStep::Challenge)) {
        receiveChallenge(now, *server, *greeting);
    } else if (isReply(GreetingStep::Offer, GreetingStep::Answer)) {
        receiveAnswer(now, *greeting);
    } else if (isReply(GreetingStep::Join, GreetingStep::WrongPassword)) {
        m_refusal = Refusal{};
    }
}

void Dialer::receiveChallenge(Time now, const Endpoint& from, const Greeting& challenge) {
    if (m_options.mustBeLocked && !challenge.locked) {
        return;
    }
    m_answered = true;
    if (challenge.locked == m_options.password.empty()) {
        m_refusal = Refusal{challenge.locked ? CloseReason::WrongPassword : CloseReason::NotLocked};
        return;
    }
    m_server = from;
    Greeting offer{.step = GreetingStep::Offer, .nonce = challenge.nonce, .cookie = challenge.cookie};
    m_agreement = agreementFor(offer, normalPassword(m_options.password), m_secrets.secret());
    offer.share = m_agreement->share();
    begin(now, offer);
}

void Dialer::receiveAnswer(Time now, const Greeting& answer) {
    const auto keys = m_agreement->finish({m_agreement->share()}, {answer.share});
    if (!keys) {
        return;
    }
    m_connection = std::make_unique<Connection>(m_server, keys->toServer, keys->toClient, m_outbox);
    const Bytes request = writeJoin({.key = publicKeyOf(m_options.identity),
                                     .signature = signSession(m_options.identity, *keys),
                                     .copy = m_options.identity.copy,
                                     .party = m_options.party,
                                     .alwaysReady = m_options.alwaysReady,
                                     .automated = m_options.automated,
                                     .sharedScreen = m_options.sharedScreen});
    PacketBuffer buffer;
    const ByteView sealed = m_connection->seal().seal(PacketKind::Join, request, {}, buffer);
    begin(now, {.step = GreetingStep::Join, .nonce = answer.nonce, .sealed = {sealed.begin(), sealed.end()}});
}

}  // namespace snakeway
