#pragma once

#include <cstdint>
#include <memory>
#include <random>

#include "client/desktop/session/session.hpp"

namespace snakeway::cli {

/// Lets one of the game's own bots play a client's seat.
void driveWithBot(Client& client);

/// One of the connections of `snakeway-cli bots`.
class BotConnection {
public:
    /// One that `wanders` has no world to look at, and steers at random.
    BotConnection(std::unique_ptr<Session> session, bool wanders);

    void poll(Time now);

    [[nodiscard]] const Session& session() const { return *m_session; }
    [[nodiscard]] NetStats stats() const;
    /// How often it has gone from connected to anything else.
    [[nodiscard]] std::uint64_t disconnects() const { return m_disconnects; }

private:
    void wander(Time now, Client& client);

    std::unique_ptr<Session> m_session;
    bool m_wanders;
    std::minstd_rand m_random;
    Time m_nextChange{};
    Direction m_lastTurn = Direction::Right;
    std::uint64_t m_disconnects = 0;
};

}  // namespace snakeway::cli
