#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/base/bytes.hpp"
#include "protocol/replay/replay.hpp"

namespace snakeway {

/// A longer match goes on in a new recording, so that a reader can hold any one in memory.
inline constexpr std::uint64_t kLongestRecording = std::uint64_t{256} << 20U;

/// For a recording that begins now, with `world`.
[[nodiscard]] ReplayInfo replayInfoFor(const World& world, Date now);

/// What comes before the blocks, and after them.
void appendReplayOpening(Bytes& file, const ReplayInfo& info);
void appendReplayEnding(Bytes& file);

/// Codes worlds into blocks.
class BlockWriter {
public:
    /// Ticks must rise. A block that is full is appended to `file`.
    void add(Bytes& file, const World& world, std::span<const Event> events);

    /// Appends the block that is under way, if there is one.
    void flush(Bytes& file);

private:
    World m_previous;
    Tick m_firstTick{};
    Bytes m_frames;
    std::vector<std::uint32_t> m_frameSizes;
    std::vector<Event> m_marks;
};

/// What one world means for a recording.
struct MatchCut {
    /// The recording that was under way ended with an earlier world.
    bool abandons = false;
    bool begins = false;
    bool recorded = false;
    bool ends = false;
};

/// Finds the matches in a stream of worlds: each runs from its countdown to the first world of its results.
class MatchCutter {
public:
    [[nodiscard]] MatchCut next(const World& world);

private:
    std::optional<std::int32_t> m_match;
    Tick m_lastTick{};
};

}  // namespace snakeway
