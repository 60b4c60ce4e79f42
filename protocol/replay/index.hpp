#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "common/world/event.hpp"
#include "common/world/field.hpp"

namespace snakeway {

inline constexpr std::string_view kReplayExtension = ".swreplay";

struct ReplayInfo {
    std::string serverName;
    std::string programVersion;
    Mode mode{};
    Date startedAt = 0;
    Format format = kFormat;
};

struct IndexedBlock {
    Tick firstTick{};
    Tick lastTick{};
    /// Into the file's bytes. The sizes, little-endian 32-bit numbers, add up to the size of `frames`.
    ByteView frames;
    ByteView frameSizes;

    [[nodiscard]] std::size_t frameCount() const { return frameSizes.size() / sizeof(std::uint32_t); }
    [[nodiscard]] std::size_t frameSize(std::size_t frame) const;
};

enum class ReplayEnding : std::uint8_t { Whole, Unfinished, Damaged };

/// What a file holds, as far as its records are sound.
struct ReplayIndex {
    ReplayInfo info;
    std::vector<IndexedBlock> blocks;
    std::vector<Event> marks;
    ReplayEnding ending = ReplayEnding::Damaged;
};

/// Whether the first few KiB of a file have the preamble and a sound header.
[[nodiscard]] bool beginsAsAReplay(ByteView start);

/// Checks every record and decodes no frame. A problem completes the sentence "The file ...".
[[nodiscard]] Result<ReplayIndex> indexReplay(ByteView file);

}  // namespace snakeway
