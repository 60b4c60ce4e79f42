#pragma once

#include <memory>
#include <optional>

#include "protocol/link/input_queue.hpp"
#include "protocol/link/rate_limit.hpp"
#include "server/core/roster.hpp"
#include "server/core/snapshot_feed.hpp"

namespace snakeway {

/// The server's end of one connection.
struct Peer {
    int id = 0;
    std::unique_ptr<Connection> connection;
    Member* member = nullptr;
    Subscription subscription;
    InputQueue inputs;
    /// Counted in ticks, so that a server that was frozen does not blame its clients for the silence.
    Tick heardAt{};
    Time ping{};
    int lossPercent = 0;

    bool scoresStale = true;
    /// The last that it was sent.
    std::shared_ptr<const Invitation> invitation;
    /// A change of party waits here for its turn, and a newer one replaces it.
    std::optional<Party> nextParty;
    RateLimit partyChanges{4, std::chrono::milliseconds{500}};
    RateLimit chatLines{10, std::chrono::milliseconds{500}};

    /// Queues the inputs that are new. The server trusts nothing else that a client says about play.
    void receiveInputs(const InputBatch& batch, Tick now);

    /// The first of its people, who also speaks for it in the chat.
    [[nodiscard]] Person& person() const { return *member->people.front(); }
    [[nodiscard]] ClientStatus status() const;
};

}  // namespace snakeway
