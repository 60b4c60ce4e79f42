#include "server/core/peer.hpp"

#include "server/core/names.hpp"

namespace snakeway {

void Peer::receiveInputs(const InputBatch& batch, Tick now) {
    // Bounds the queue. No client leads by this much.
    constexpr Tick kFurthestAhead = std::chrono::seconds{2};
    if (batch.newest <= inputs.newest() || batch.newest > now + kFurthestAhead) {
        return;
    }
    ping = batch.ping;
    lossPercent = batch.lossPercent;
    subscription.adaptTo(lossPercent);

    Tick tick = batch.newest - Tick{batch.ticks.size()};
    for (const SeatInputs& entry : batch.ticks) {
        if (++tick > inputs.newest()) {
            inputs.push(tick, entry);
        }
    }
    if (batch.ticks.empty()) {
        inputs.push(batch.newest, {});
    }
}

std::string Peer::name(const World& world) const {
    if (!member->seats.empty()) {
        return findById(world.players, member->seats.front())->name;
    }
    // A watcher must not pass for a player in the chat.
    return uniqueName(world, kNobody, member->party.names.front());
}

ClientStatus Peer::status(const World& world) const {
    return {.id = id,
            .address = connection->peer(),
            .key = member->key,
            .name = name(world),
            .seats = member->seats,
            .muted = muted,
            .ping = ping,
            .lossPercent = lossPercent};
}

}  // namespace snakeway
