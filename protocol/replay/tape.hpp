#pragma once

#include "protocol/replay/writer.hpp"

namespace snakeway {

/// A client's recording, in memory, of the match that it is watching or has just seen.
class ReplayTape {
public:
    /// Call it from Client::onSnapshot, in every phase. Ticks may be missing.
    void record(const World& world, std::span<const Event> events, Date now);

    /// Nothing until a match has been seen.
    [[nodiscard]] const std::optional<ReplayInfo>& info() const { return m_info; }
    /// The match so far, as the bytes of a replay.
    [[nodiscard]] Result<Bytes> file(const std::string& serverName) const;
    /// The same, to play.
    [[nodiscard]] Result<Replay> replay() const;

private:
    MatchCutter m_cutter;
    std::optional<ReplayInfo> m_info;
    BlockWriter m_writer;
    Bytes m_blocks;
};

}  // namespace snakeway
