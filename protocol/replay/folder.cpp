#include "replay/folder.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <fmt/chrono.h>

#include "modes/modes.hpp"
#include "program/calendar.hpp"
#include "program/file_lock.hpp"
#include "program/files.hpp"
#include "program/hash.hpp"
#include "program/path.hpp"
#include "replay/format.hpp"

namespace snakeway {
namespace {

struct ReplayEntry {
    std::string path;
    std::filesystem::file_time_type written;
    std::uint64_t size = 0;
    bool automatic = false;
};

/// In `shape`, 9 stands for a digit and F for a hexadecimal one.
bool hasShape(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text, shape, [](unsigned char have, unsigned char want) {
        return want == '9' ? std::isdigit(have) != 0 : want == 'F' ? std::isxdigit(have) != 0 : have == want;
    });
}

/// Exactly as `newReplayPath` makes it, so renaming a recording, or copying it, keeps it for good.
bool isAutomaticName(const std::string& stem) {
    return std::ranges::any_of(allModes(), [&](const ModeInfo& mode) {
        return hasShape(stem, fmt::format("auto-9999-99-99-999999-{}-FFFFFFFF", mode.name));
    });
}

std::vector<ReplayEntry> entriesOldestFirst(const std::string& folder) {
    namespace fs = std::filesystem;
    std::vector<ReplayEntry> entries;
    std::error_code error;
    for (fs::directory_iterator file(pathOf(folder), error); !error && file != fs::directory_iterator();
         file.increment(error)) {
        if (file->path().extension() != kReplayExtension) {
            continue;
        }
        // Not a plain file, or just removed by another server.
        std::error_code gone;
        const std::uint64_t size = file->file_size(gone);
        if (!gone) {
            entries.push_back(
                {.path = file->path().string(),
                 .written = file->last_write_time(gone),
                 .size = size,
                 .automatic = !file->is_symlink(gone) && isAutomaticName(file->path().stem().string())});
        }
    }
    std::ranges::sort(entries, {},
                      [](const ReplayEntry& entry) { return std::tie(entry.written, entry.path); });
    return entries;
}

bool removeUnlessOpen(const std::string& path) {
    const auto lock = FileLock::tryTake(path);
    return lock && *lock && std::remove(path.c_str()) == 0;
}

}  // namespace

std::string newReplayPath(const std::string& folder, ReplayOrigin origin, const ReplayInfo& info) {
    return fmt::format("{}/{}-{:%Y-%m-%d-%H%M%S}-{}-{:08x}{}", folder,
                       origin == ReplayOrigin::Automatic ? "auto" : "saved", localTime(info.startedAt),
                       infoOf(info.mode).name, static_cast<std::uint32_t>(freshNumber()), kReplayExtension);
}

std::uint64_t pruneReplays(const std::string& folder, std::uint64_t budget) {
    std::vector<ReplayEntry> entries = entriesOldestFirst(folder);
    std::erase_if(entries, [](const ReplayEntry& entry) { return !entry.automatic; });
    std::uint64_t total = 0;
    for (const ReplayEntry& entry : entries) {
        total += entry.size;
    }
    for (auto entry = entries.begin(); entry != entries.end() && total > budget; ++entry) {
        const Result<Bytes> start = readBytes(entry->path, kPreambleSize);
        const bool ours = start && readPreamble(*start);
        if (!ours || removeUnlessOpen(entry->path)) {
            total -= entry->size;
        }
    }
    return total;
}

std::vector<std::string> replaysIn(const std::string& folder) {
    const std::vector<ReplayEntry> entries = entriesOldestFirst(folder);
    std::vector<std::string> paths(entries.size());
    std::ranges::transform(entries, paths.rbegin(), &ReplayEntry::path);
    return paths;
}

}  // namespace snakeway
