#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/base/bytes.hpp"
#include "common/world/event.hpp"
#include "common/world/field.hpp"
#include "common/world/world.hpp"

namespace snakeway {

inline constexpr std::size_t kMaxSnapshotEvents = 65536;

struct Snapshot {
    World world;
    std::vector<Event> events;
};

/// The bit-packed changes from `baseline`, an earlier world, or from nothing if it is null.
/// `worldChecksum` is `checksum(world)`, passed in because one world is coded against many baselines.
[[nodiscard]] Bytes encodeSnapshot(const World* baseline, const World& world, std::uint64_t worldChecksum,
                                   std::span<const Event> events);

struct SnapshotHeader {
    Tick tick{};
    std::optional<Tick> baseline;
};

/// A delta carries only the low bits of its tick: `near` is any tick within nine minutes of it.
[[nodiscard]] std::optional<SnapshotHeader> readSnapshotHeader(ByteView bytes, Tick near);

/// Nothing if the bytes are malformed, were coded against another baseline, or fail their checksum.
/// A full snapshot ignores `baseline`. `format` is from 1 to kFormat; only a replay has an older one.
[[nodiscard]] std::optional<Snapshot> decodeSnapshot(const World* baseline, ByteView bytes,
                                                     Format format = kFormat);

}  // namespace snakeway
