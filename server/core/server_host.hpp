#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/world/event.hpp"
#include "protocol/hosting/hosting.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"
#include "protocol/link/notices.hpp"

namespace snakeway {

/// A person who finished a match.
struct Finisher {
    PlayerId player = kNobody;
    PlayerKey key{};
};

/// A cup that was cut short, as it stood after its last finished match.
struct CupProgress {
    struct Entry {
        /// Zero for a bot.
        PlayerKey key{};
        std::string name;
        int points = 0;
    };

    int roundsPlayed = 0;
    std::vector<Entry> entries;
};

/// What the core asks of the program around it. Every call is made on the tick's thread and must
/// not block. The defaults suit a server that stores nothing.
class ServerHost {
public:
    virtual ~ServerHost() = default;

    /// Before a tick, with each person's input for it.
    virtual void applied(PlayerId /*player*/, const Input& /*input*/) {}

    /// After every tick, with that tick's events.
    virtual void ticked(const World& /*world*/, std::span<const Event> /*events*/) {}

    /// Once a match, with its final world: scores, places and cup points.
    virtual void matchEnded(const World& /*world*/, std::span<const Finisher> /*people*/) {}

    virtual void joined(const ClientStatus& /*client*/) {}
    virtual void left(const ClientStatus& /*client*/, CloseReason /*reason*/) {}
    virtual void chatted(const ChatLine& /*line*/) {}

    [[nodiscard]] virtual bool isBanned(const PlayerKey& /*key*/, const IpAddress& /*ip*/) { return false; }

    /// Asked on joining and after each match, when it should already count that match.
    /// With no answer yet, it is asked again on the next tick.
    [[nodiscard]] virtual std::optional<ScoreTable> scores(Mode mode, const PlayerKey& /*key*/) {
        return ScoreTable{.mode = mode};
    }
};

}  // namespace snakeway
