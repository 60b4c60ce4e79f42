#include "protocol/replay/tape.hpp"

#include <utility>

namespace snakeway {

void ReplayTape::record(const World& world, std::span<const Event> events, Date now) {
    const MatchCut cut = m_cutter.next(world);
    if (!cut.recorded) {
        return;
    }
    if (cut.begins || m_blocks.size() >= kLongestRecording) {
        m_info = replayInfoFor(world, now);
        m_writer = {};
        m_blocks.clear();
    }
    m_writer.add(m_blocks, world, events);
}

Result<Bytes> ReplayTape::file(const std::string& serverName) const {
    if (!m_info) {
        return Problem{"No match has been played yet."};
    }
    ReplayInfo named = *m_info;
    named.serverName = serverName;
    Bytes bytes;
    appendReplayOpening(bytes, named);
    bytes.insert(bytes.end(), m_blocks.begin(), m_blocks.end());
    BlockWriter(m_writer).flush(bytes);
    appendReplayEnding(bytes);
    return bytes;
}

Result<Replay> ReplayTape::replay() const {
    Result<Bytes> bytes = file("");
    return bytes ? Replay::fromBytes(std::move(*bytes)) : bytes.problem();
}

}  // namespace snakeway
