#include "client/cli/bot_connection.hpp"

#include <tuple>

#include "common/bots/bots.hpp"
#include "system/os/random.hpp"

namespace snakeway::cli {

void driveWithBot(Client& client) {
    client.setDriver([bots = std::make_shared<Bots>(freshNumber())](const World& predicted, PlayerId seat) {
        return bots->drive(predicted, seat, BotLevel::Normal);
    });
}

BotConnection::BotConnection(std::unique_ptr<Session> session, bool wanders)
    : m_session(std::move(session)), m_wanders(wanders), m_random(freshNumber()) {}

void BotConnection::poll(Time now) {
    Client* client = m_session->client();
    if (client == nullptr) {
        return;
    }
    const bool wasConnected = client->state() == LinkState::Connected;
    m_session->receive(now);
    if (m_wanders && now >= m_nextChange) {
        wander(now, *client);
    }
    m_session->update(now);
    std::ignore = client->takeEvents();
    std::ignore = client->takeChat();
    if (wasConnected && client->state() != LinkState::Connected) {
        ++m_disconnects;
    }
}

NetStats BotConnection::stats() const {
    return m_session->client() != nullptr ? m_session->client()->stats() : NetStats{};
}

void BotConnection::wander(Time now, Client& client) {
    const auto between = [this](int low, int high) {
        return std::uniform_int_distribution(low, high)(m_random);
    };
    const auto key = [&] { return static_cast<std::int8_t>(between(-1, 1) * kFullSteer); };
    m_nextChange = now + std::chrono::milliseconds(between(200, 600));
    // It does not know its species, so it both steers and turns. A quarter turn is always legal.
    client.steer(0, {.x = key(), .y = key()});
    m_lastTurn = static_cast<Direction>((static_cast<int>(m_lastTurn) + 1 + 2 * between(0, 1)) % 4);
    client.turn(0, m_lastTurn);
}

}  // namespace snakeway::cli
