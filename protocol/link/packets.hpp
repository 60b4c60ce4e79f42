#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "common/world/input.hpp"
#include "protocol/link/crypto.hpp"
#include "protocol/link/notices.hpp"

// The bodies of sealed packets. Each reader gives nothing for a malformed one, and needs its bytes
// aligned, as a PacketBuffer's are.

namespace snakeway {

/// The most payload that one packet carries, leaving room for its table and the seal.
inline constexpr std::size_t kMaxPayload = 1120;

/// One tick's input for each player at a client.
using SeatInputs = std::array<Input, kMaxLocalPlayers>;

inline constexpr std::size_t kMaxBatchTicks = 64;

struct InputBatch {
    Tick acknowledged{};
    Tick newest{};
    int seats = 0;
    /// Up to and including `newest`.
    std::vector<SeatInputs> ticks;
    Time ping{};
    int lossPercent = 0;
};

[[nodiscard]] Bytes writeInputs(const InputBatch& batch);

/// Into a batch that the caller keeps, which spares the server an allocation for each packet.
[[nodiscard]] bool readInputs(ByteView body, InputBatch& batch);

struct SnapshotPart {
    ByteView bits;
    std::uint16_t tick = 0;
    std::uint8_t index = 0;
    std::uint8_t last = 0;
};

[[nodiscard]] Bytes writeSnapshotPart(const SnapshotPart& part);

/// The only bytes of a snapshot packet that differ between clients: the low bits of the newest tick
/// for which the client's input has arrived.
using SnapshotTrailer = std::array<std::uint8_t, 2>;

[[nodiscard]] SnapshotTrailer snapshotTrailer(Tick newestInput);

struct SnapshotPacket {
    SnapshotPart part;
    std::uint16_t newestInput = 0;
};

[[nodiscard]] std::optional<SnapshotPacket> readSnapshotPacket(ByteView body);

struct Segment {
    std::uint64_t received = 0;
    std::uint64_t offset = 0;
    ByteView data;
};

[[nodiscard]] Bytes writeSegment(const Segment& segment);
[[nodiscard]] std::optional<Segment> readSegment(ByteView body);

/// Who is at a client, and whether they want to play.
struct Party {
    /// From one to kMaxLocalPlayers.
    std::vector<std::string> names;
    bool spectate = false;

    bool operator==(const Party&) const = default;
};

struct JoinRequest {
    PlayerKey key{};
    Signature signature{};
    std::uint64_t copy = 0;
    Party party;
    bool alwaysReady = false;
    bool automated = false;
    bool sharedScreen = false;
};

[[nodiscard]] Bytes writeJoin(const JoinRequest& request);
[[nodiscard]] std::optional<JoinRequest> readJoin(ByteView body);

struct Farewell {
    CloseReason reason = CloseReason::Left;
    std::string text;
};

[[nodiscard]] Bytes writeFarewell(const Farewell& farewell);
[[nodiscard]] std::optional<Farewell> readFarewell(ByteView body);

}  // namespace snakeway
