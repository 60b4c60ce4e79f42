#include "replay/tape.hpp"

#include "program/files.hpp"
#include "replay/folder.hpp"
#include "replay/writer.hpp"

namespace snakeway {

struct ReplayTape::State {
    MatchCutter cutter;
    std::optional<ReplayInfo> info;
    BlockWriter writer;
    Bytes blocks;

    [[nodiscard]] Result<Bytes> file(const std::string& serverName) const {
        if (!info) {
            return Problem{"No match has been played yet."};
        }
        ReplayInfo named = *info;
        named.serverName = serverName;
        Bytes bytes;
        appendReplayOpening(bytes, named);
        bytes.insert(bytes.end(), blocks.begin(), blocks.end());
        BlockWriter(writer).flush(bytes);
        appendReplayEnding(bytes);
        return bytes;
    }
};

ReplayTape::ReplayTape() : m_state(std::make_unique<State>()) {}

ReplayTape::~ReplayTape() = default;

void ReplayTape::record(const World& world, std::span<const Event> events) {
    const MatchCut cut = m_state->cutter.next(world);
    if (!cut.recorded) {
        return;
    }
    if (cut.begins || m_state->blocks.size() >= kLongestRecording) {
        m_state->info = replayInfoFor(world);
        m_state->writer = {};
        m_state->blocks.clear();
    }
    m_state->writer.add(m_state->blocks, world, events);
}

bool ReplayTape::empty() const {
    return !m_state->info;
}

Result<Replay> ReplayTape::replay() const {
    Result<Bytes> file = m_state->file("");
    if (!file) {
        return file.problem();
    }
    return Replay::fromBytes(std::move(*file));
}

Result<std::string> ReplayTape::save(const std::string& folder, const std::string& serverName) const {
    const Result<Bytes> file = m_state->file(serverName);
    if (!file) {
        return file.problem();
    }
    const std::string path = newReplayPath(folder, ReplayOrigin::Saved, *m_state->info);
    std::optional<Problem> problem = makeFolder(folder);
    if (!problem) {
        problem = writeBytes(path, *file);
    }
    if (problem) {
        return Problem{"The replay was not saved: " + problem->message + "."};
    }
    return path;
}

}  // namespace snakeway
