#include "system/replays/recording.hpp"

#include <algorithm>

#include "system/os/clock.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/replays/folder.hpp"

namespace snakeway {
namespace {

/// With the budget, so that a run which forgets a large one does not undo it.
std::string ownerOf(const RecorderOptions& options) {
    return std::to_string(options.budgetBytes) + " " + options.setup;
}

}  // namespace

Recording::Recording(const RecorderOptions& options, const World& first) : m_options(options) {
    ReplayInfo info = replayInfoFor(first, today());
    info.serverName = options.serverName;
    m_path = newRecordingPath(options.folder, ownerOf(options), info);
    appendReplayOpening(m_unwritten, info);
    if (const std::optional<Problem> problem = create()) {
        giveUp(*problem);
    }
}

Recording::~Recording() {
    m_blocks.flush(m_unwritten);
    appendReplayEnding(m_unwritten);
    // Other servers may have added to the folder meanwhile.
    m_folderSize.reset();
    write();
}

void Recording::add(const World& world, std::span<const Event> events) {
    if (m_file.is_open()) {
        m_blocks.add(m_unwritten, world, events);
    }
}

void Recording::write() {
    m_blocks.flush(m_unwritten);
    if (!m_file.is_open() || m_unwritten.empty()) {
        return;
    }
    const std::uint64_t adding = m_unwritten.size();
    const std::uint64_t room = m_options.budgetBytes - std::min(adding, m_options.budgetBytes);
    if (!m_folderSize || *m_folderSize > room) {
        m_folderSize = pruneReplays(m_options.folder, ownerOf(m_options), room);
    }
    if (!m_file.write(reinterpret_cast<const char*>(m_unwritten.data()), static_cast<std::streamsize>(adding))
             .flush()) {
        giveUp(fileProblem("write", m_path));
        return;
    }
    m_size += adding;
    *m_folderSize += adding;
    m_unwritten.clear();
}

bool Recording::full() const {
    return m_file.is_open() && m_size >= std::min(m_options.budgetBytes / 2, kLongestRecording);
}

std::optional<Problem> Recording::create() {
    if (std::optional<Problem> problem = makeFolder(m_options.folder)) {
        return problem;
    }
    m_file.open(m_path, std::ios::binary);
    if (!m_file) {
        return fileProblem("create", m_path);
    }
    // The lock stops other servers from pruning it. On a file system without locks, they prune nothing.
    if (auto lock = FileLock::tryTake(m_path)) {
        m_lock = std::move(*lock);
    }
    return std::nullopt;
}

void Recording::giveUp(const Problem& problem) {
    m_file.close();
    // What was written whole still plays.
    std::error_code ignored;
    if (m_size == 0) {
        std::filesystem::remove(pathOf(m_path), ignored);
    } else {
        std::filesystem::resize_file(pathOf(m_path), m_size, ignored);
    }
    if (m_options.onProblem) {
        m_options.onProblem("The rest of this match is not recorded: " + problem.message +
                            ". Check that the folder can be written and has room.");
    }
}

}  // namespace snakeway
