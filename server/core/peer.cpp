#include "server/core/peer.hpp"

namespace snakeway {

void Peer::receiveInputs(const InputBatch& batch, Tick now) {
    // Bounds the queue. No client leads by this much.
    constexpr Tick kFurthestAhead = std::chrono::seconds{2};
    if (batch.newest <= inputs.newest() || batch.newest > now + kFurthestAhead) {
        return;
    }
    for (Person* person : member->people) {
        person->heard = true;
    }
    ping = batch.ping;
    lossPercent = batch.lossPercent;
    subscription.adaptTo(lossPercent);

    Tick tick = batch.newest - Tick{batch.ticks.size()};
    for (const SeatInputs& entry : batch.ticks) {
        if (++tick > inputs.newest()) {
            inputs.push(tick, entry);
            if (entry != SeatInputs{}) {
                member->noteActivity();
            }
        }
    }
    if (batch.ticks.empty()) {
        inputs.push(batch.newest, {});
    }
}

ClientStatus Peer::status() const {
    return {.id = id,
            .address = connection->peer(),
            .key = member->key,
            .name = person().name,
            .seats = member->seats,
            .muted = person().muted,
            .ping = ping,
            .lossPercent = lossPercent};
}

}  // namespace snakeway
