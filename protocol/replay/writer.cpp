#include "protocol/replay/writer.hpp"

#include <algorithm>

#include "common/world/checksum.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/link/version.hpp"
#include "protocol/replay/format.hpp"
#include "schema/replay_generated.h"

namespace snakeway {
namespace {

bool isNotable(const Event& event) {
    switch (event.kind) {
    case EventKind::Death:
    case EventKind::Catch:
    case EventKind::Cut:
    case EventKind::Bite:
    case EventKind::Bank:
    case EventKind::Heat: return true;
    case EventKind::Overtake: return event.amount == 1;
    default: return false;
    }
}

wire::replay::Mark toMark(const Event& event) {
    return {event.tick.count(),
            event.amount,
            event.position.x,
            event.position.y,
            static_cast<std::uint16_t>(event.player),
            static_cast<std::uint16_t>(event.other),
            static_cast<std::uint8_t>(event.kind),
            static_cast<std::uint8_t>(event.cause)};
}

}  // namespace

ReplayInfo replayInfoFor(const World& world, Date now) {
    return {.programVersion = std::string(programVersion()), .mode = world.match.mode, .startedAt = now};
}

void appendReplayOpening(Bytes& file, const ReplayInfo& info) {
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(wire::replay::CreateHeaderDirect(builder, info.serverName.c_str(),
                                                    info.programVersion.c_str(),
                                                    static_cast<std::uint8_t>(info.mode), info.startedAt));
    appendPreamble(file);
    appendRecord(file, {builder.GetBufferPointer(), builder.GetSize()});
}

void appendReplayEnding(Bytes& file) {
    appendRecord(file, {});
}

void BlockWriter::add(Bytes& file, const World& world, std::span<const Event> events) {
    assert(m_frameSizes.empty() || world.tick > m_previous.tick);
    if (world.tick - m_firstTick >= kBlockSpan) {
        flush(file);
    }
    const bool keyframe = m_frameSizes.empty();
    if (keyframe) {
        m_firstTick = world.tick;
    }
    const Bytes frame = encodeSnapshot(keyframe ? nullptr : &m_previous, world, checksum(world), events);
    m_frames.insert(m_frames.end(), frame.begin(), frame.end());
    m_frameSizes.push_back(static_cast<std::uint32_t>(frame.size()));
    std::ranges::copy_if(events, std::back_inserter(m_marks), isNotable);
    m_previous = world;
}

void BlockWriter::flush(Bytes& file) {
    if (m_frameSizes.empty()) {
        return;
    }
    std::vector<wire::replay::Mark> marks(m_marks.size());
    std::ranges::transform(m_marks, marks.begin(), toMark);
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(wire::replay::CreateBlockDirect(builder, m_firstTick.count(), m_previous.tick.count(),
                                                   marks.empty() ? nullptr : &marks, &m_frames,
                                                   &m_frameSizes));
    appendRecord(file, {builder.GetBufferPointer(), builder.GetSize()});
    m_frames.clear();
    m_frameSizes.clear();
    m_marks.clear();
}

MatchCut MatchCutter::next(const World& world) {
    const Phase phase = world.match.phase;
    // A tick that goes back is a client's view of a server that was restarted.
    const bool continues = m_match == world.match.number && world.tick > m_lastTick && phase != Phase::Lobby;
    const bool begins = !continues && (phase == Phase::Countdown || phase == Phase::Playing);
    const MatchCut cut{.abandons = m_match && !continues,
                       .begins = begins,
                       .recorded = begins || continues,
                       .ends = continues && phase == Phase::Results};
    m_match = cut.recorded && !cut.ends ? std::optional(world.match.number) : std::nullopt;
    m_lastTick = world.tick;
    return cut;
}

}  // namespace snakeway
