#pragma once

#include <cstddef>
#include <optional>

#include "common/base/bytes.hpp"
#include "common/world/field.hpp"

// The frame around a replay's FlatBuffers: a preamble, then records that each carry a check.

namespace snakeway {

inline constexpr std::size_t kPreambleSize = 16;
inline constexpr std::size_t kRecordHeadSize = 8;
inline constexpr std::size_t kLargestHeader = 4096;

/// A block's last tick is less than this after its first, which bounds the cost of a seek.
inline constexpr Tick kBlockSpan{60};

void appendPreamble(Bytes& file);

/// The format version, or nothing if this is not the start of a replay.
[[nodiscard]] std::optional<Format> readPreamble(ByteView file);

/// An empty payload marks the end of the recording.
void appendRecord(Bytes& file, ByteView payload);

/// Takes the record at the front of `rest`, if it is whole and passes its check.
[[nodiscard]] std::optional<ByteView> takeRecord(ByteView& rest);

}  // namespace snakeway
