#include "system/replays/folder.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/modes/modes.hpp"
#include "protocol/link/crypto.hpp"
#include "protocol/replay/format.hpp"
#include "protocol/replay/index.hpp"
#include "system/os/clock.hpp"
#include "system/os/file_lock.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

struct ReplayEntry {
    std::string path;
    std::filesystem::file_time_type written;
    std::uint64_t size = 0;
    bool link = false;
};

/// In `shape`, 9 stands for a digit and F for a hexadecimal one.
bool hasShape(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text, shape, [](unsigned char have, unsigned char want) {
        return want == '9' ? std::isdigit(have) != 0 : want == 'F' ? std::isxdigit(have) != 0 : have == want;
    });
}

std::string markOf(const std::string& owner) {
    return fmt::format("{:08x}", static_cast<std::uint32_t>(stableHash(Bytes(owner.begin(), owner.end()))));
}

std::string uniqueName(const ReplayInfo& info) {
    return fmt::format("{:%Y-%m-%d-%H%M%S}-{}-{:08x}", localTime(info.startedAt), infoOf(info.mode).name,
                       static_cast<std::uint32_t>(freshNumber()));
}

/// Exactly as `newRecordingPath` makes it, so renaming a recording, or copying it, keeps it for good.
bool isRecordingName(const std::string& stem, const std::string& mark) {
    return stem.ends_with(mark) && std::ranges::any_of(allModes(), [&](const ModeInfo& mode) {
               return hasShape(stem, fmt::format("auto-9999-99-99-999999-{}-FFFFFFFF-FFFFFFFF", mode.name));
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
            entries.push_back({.path = file->path().string(),
                               .written = file->last_write_time(gone),
                               .size = size,
                               .link = file->is_symlink(gone)});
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

std::string newRecordingPath(const std::string& folder, const std::string& owner, const ReplayInfo& info) {
    return fmt::format("{}/auto-{}-{}{}", folder, uniqueName(info), markOf(owner), kReplayExtension);
}

std::uint64_t pruneReplays(const std::string& folder, const std::string& owner, std::uint64_t budget) {
    std::vector<ReplayEntry> entries = entriesOldestFirst(folder);
    std::erase_if(entries, [mark = markOf(owner)](const ReplayEntry& entry) {
        return entry.link || !isRecordingName(pathOf(entry.path).stem().string(), mark);
    });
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

static_assert(kPreambleSize + kRecordHeadSize + kLargestHeader <= kFirstReadBytes);

Result<Replay> openReplay(const std::string& path) {
    constexpr std::size_t kLargestFile = 2 * kLongestRecording;
    const Problem tooLarge{
        fmt::format("{} is {} MiB or more, which is larger than any replay. Try another copy.", path,
                    kLargestFile >> 20U)};
    // A pipe has no size, and is found to be too large only by reading it.
    std::error_code noSize;
    if (const auto size = std::filesystem::file_size(pathOf(path), noSize); !noSize && size >= kLargestFile) {
        return tooLarge;
    }
    Result<Bytes> bytes = readBytes(path, kLargestFile, beginsAsAReplay);
    if (bytes && bytes->size() == kLargestFile) {
        return tooLarge;
    }
    if (!bytes) {
        return Problem{"No replay: " + bytes.problem().message + ". Check the path."};
    }
    return Replay::fromBytes(std::move(*bytes), path);
}

Result<std::string> saveReplay(const std::string& folder, const ReplayTape& tape,
                               const std::string& serverName) {
    const Result<Bytes> file = tape.file(serverName);
    if (!file) {
        return file.problem();
    }
    const std::string path = fmt::format("{}/saved-{}{}", folder, uniqueName(*tape.info()), kReplayExtension);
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
