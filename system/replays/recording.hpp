#pragma once

#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "protocol/replay/writer.hpp"
#include "system/os/file_lock.hpp"
#include "system/replays/recorder.hpp"

namespace snakeway {

/// One automatic recording on the disk. After a problem, which it reports, it does nothing more.
class Recording {
public:
    /// `options` must outlive it.
    Recording(const RecorderOptions& options, const World& first);
    /// Marks the end.
    ~Recording();

    void add(const World& world, std::span<const Event> events);

    /// Hands all that was added to the system, where it outlives a crash of this program.
    void write();

    /// It has had its share of the budget, so the match should go on in another file.
    [[nodiscard]] bool full() const;

private:
    [[nodiscard]] std::optional<Problem> create();
    void giveUp(const Problem& problem);

    const RecorderOptions& m_options;
    std::string m_path;
    std::unique_ptr<FileLock> m_lock;
    std::ofstream m_file;
    BlockWriter m_blocks;
    Bytes m_unwritten;
    std::uint64_t m_size = 0;
    /// Of its owner's recordings, this one included; unknown until the folder is first read.
    std::optional<std::uint64_t> m_folderSize;
};

}  // namespace snakeway
