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
#include "server/core/board.hpp"
#include "server/core/evening.hpp"

namespace snakeway {

/// What the core asks of the program around it. Every call is made on the tick's thread and must
/// not block. The defaults suit a server that stores nothing.
class ServerHost {
public:
    virtual ~ServerHost() = default;

    /// After every tick, with that tick's events.
    virtual void ticked(const World& /*world*/, std::span<const Event> /*events*/) {}

    /// Once a match, with its final world, and the scores of the people who played in it.
    virtual void matchEnded(const World& /*world*/, const Board& /*board*/,
                            std::span<const EarnedScore> /*scores*/) {}
    /// Whenever a restarted server would have to know: after a round, and when one or all are taken back.
    /// Returns the cup's id.
    virtual std::int64_t storeCup(const Cup& cup) { return cup.id; }
    virtual void moderated(const Moderation& /*moderation*/) {}

    virtual void joined(const ClientStatus& /*client*/) {}
    virtual void left(const ClientStatus& /*client*/, CloseReason /*reason*/) {}
    virtual void chatted(const ChatLine& /*line*/) {}

    [[nodiscard]] virtual bool isBanned(const PlayerKey& /*key*/, const IpAddress& /*ip*/) { return false; }

    /// Asked on joining and after each match, when it should already count that match.
    /// With no answer yet, it is asked again on the next tick.
    [[nodiscard]] virtual std::optional<ScoreTable> scores(const Board& board, const PersonId& /*person*/) {
        return ScoreTable{.mode = board.mode, .rules = board.rules};
    }
};

}  // namespace snakeway
