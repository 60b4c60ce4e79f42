#include "protocol/link/packets.hpp"

#include "common/world/fields.hpp"
#include "protocol/link/flat.hpp"
#include "schema/packets_generated.h"

namespace snakeway {
namespace {

bool isTick(std::int64_t number) {
    return number >= ranges::kTime.min && number <= ranges::kTime.max;
}

std::int8_t clampedSteer(std::int8_t steer) {
    return std::clamp<std::int8_t>(steer, -kFullSteer, kFullSteer);
}

Input inputOf(const wire::SeatInput& entry) {
    Input input{.steering = {clampedSteer(entry.x()), clampedSteer(entry.y()), entry.boost() != 0}};
    if (entry.turn() >= 1 && entry.turn() <= 4) {
        input.turn = static_cast<Direction>(entry.turn() - 1);
    }
    return input;
}

}  // namespace

Bytes writeInputs(const InputBatch& batch) {
    assert(batch.seats >= 0 && batch.seats <= kMaxLocalPlayers);
    std::vector<wire::SeatInput> entries;
    for (const SeatInputs& tick : batch.ticks) {
        for (const Input& input : std::span(tick).first(static_cast<std::size_t>(batch.seats))) {
            entries.emplace_back(input.steering.x, input.steering.y, input.steering.boost ? 1 : 0,
                                 input.turn ? static_cast<int>(*input.turn) + 1 : 0);
        }
    }
    const auto ping = std::clamp<Time::rep>(batch.ping.count() / 1000, 0, UINT16_MAX);
    flatbuffers::FlatBufferBuilder builder;
    return flat::finish(builder,
                        wire::CreateInputsDirect(
                            builder, batch.acknowledged.count(), batch.newest.count(),
                            static_cast<std::uint8_t>(batch.seats), entries.empty() ? nullptr : &entries,
                            static_cast<std::uint16_t>(ping), static_cast<std::uint8_t>(batch.lossPercent)));
}

bool readInputs(ByteView body, InputBatch& batch) {
    const auto* table = flat::root<wire::Inputs>(body);
    if (table == nullptr || !isTick(table->acknowledged()) || !isTick(table->newest())) {
        return false;
    }
    const unsigned seats = table->seats();
    const unsigned entries = table->entries() != nullptr ? table->entries()->size() : 0;
    if (seats > kMaxLocalPlayers || entries > seats * kMaxBatchTicks ||
        (entries > 0 && entries % seats != 0)) {
        return false;
    }
    batch.acknowledged = Tick{table->acknowledged()};
    batch.newest = Tick{table->newest()};
    batch.seats = static_cast<int>(seats);
    batch.ping = std::chrono::milliseconds{table->ping_ms()};
    batch.lossPercent = std::min<int>(table->loss_percent(), 100);
    batch.ticks.assign(entries > 0 ? entries / seats : 0, {});
    for (unsigned entry = 0; entry < entries; ++entry) {
        batch.ticks[entry / seats].at(entry % seats) = inputOf(*table->entries()->Get(entry));
    }
    return true;
}

Bytes writeSnapshotPart(const SnapshotPart& part) {
    flatbuffers::FlatBufferBuilder builder;
    const wire::Fragment fragment(part.tick, part.index, part.last);
    return flat::finish(builder, wire::CreateSnapshotPart(builder, flat::vectorOf(builder, part.bits),
                                                          part.last > 0 ? &fragment : nullptr));
}

SnapshotTrailer snapshotTrailer(Tick newestInput) {
    return {static_cast<std::uint8_t>(newestInput.count()),
            static_cast<std::uint8_t>(newestInput.count() >> 8)};
}

std::optional<SnapshotPacket> readSnapshotPacket(ByteView body) {
    if (body.size() < sizeof(SnapshotTrailer)) {
        return std::nullopt;
    }
    const ByteView trailer = body.last(sizeof(SnapshotTrailer));
    const auto* table = flat::root<wire::SnapshotPart>(body.first(body.size() - trailer.size()));
    if (table == nullptr) {
        return std::nullopt;
    }
    SnapshotPart part{.bits = flat::viewOf(table->bits())};
    if (const wire::Fragment* fragment = table->fragment()) {
        part = {part.bits, fragment->tick(), fragment->index(), fragment->last()};
    }
    if (part.bits.empty() || part.index > part.last) {
        return std::nullopt;
    }
    return SnapshotPacket{part, static_cast<std::uint16_t>(trailer[0] | trailer[1] << 8U)};
}

Bytes writeSegment(const Segment& segment) {
    flatbuffers::FlatBufferBuilder builder;
    return flat::finish(builder, wire::CreateReliable(builder, segment.received, segment.offset,
                                                      flat::vectorOf(builder, segment.data)));
}

std::optional<Segment> readSegment(ByteView body) {
    const auto* table = flat::root<wire::Reliable>(body);
    if (table == nullptr) {
        return std::nullopt;
    }
    return Segment{table->received(), table->offset(), flat::viewOf(table->data())};
}

Bytes writeJoin(const JoinRequest& request) {
    flatbuffers::FlatBufferBuilder builder;
    const auto key = flat::vectorOf(builder, request.key);
    const auto signature = flat::vectorOf(builder, request.signature);
    const auto names = builder.CreateVectorOfStrings(request.party.names);
    return flat::finish(builder,
                        wire::CreateJoin(builder, key, signature, request.copy, names, request.party.spectate,
                                         request.alwaysReady, request.automated, request.sharedScreen));
}

std::optional<JoinRequest> readJoin(ByteView body) {
    const auto* table = flat::root<wire::Join>(body);
    JoinRequest request;
    if (table == nullptr || !flat::copyExactly(table->key(), request.key) ||
        !flat::copyExactly(table->signature(), request.signature)) {
        return std::nullopt;
    }
    request.copy = table->copy();
    request.party = {flat::namesOf(table->names(), kMaxLocalPlayers), table->spectate()};
    request.alwaysReady = table->always_ready();
    request.automated = table->automated();
    request.sharedScreen = table->shared_screen();
    return request.party.names.empty() ? std::nullopt : std::optional{request};
}

Bytes writeFarewell(const Farewell& farewell) {
    flatbuffers::FlatBufferBuilder builder;
    return flat::finish(builder,
                        wire::CreateCloseDirect(builder, static_cast<std::uint8_t>(farewell.reason),
                                                cleanText(farewell.text, kMaxChatCharacters).c_str()));
}

std::optional<Farewell> readFarewell(ByteView body) {
    const auto* table = flat::root<wire::Close>(body);
    if (table == nullptr || table->reason() > static_cast<int>(CloseReason::Broken)) {
        return std::nullopt;
    }
    return Farewell{static_cast<CloseReason>(table->reason()),
                    flat::textOf(table->text(), kMaxChatCharacters)};
}

}  // namespace snakeway
