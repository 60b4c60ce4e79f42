#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "common/base/result.hpp"
#include "server/shell/storage/records.hpp"

namespace snakeway {

class Database;

/// The records, in memory for the tick and written behind it by a thread that does all the waiting on
/// the disk. That thread also picks up what other servers wrote. While the disk fails, changes hold in
/// memory and are tried again. Any thread may call it.
class Archive {
public:
    /// Scores and lines of cups that can wait for the disk. Later ones are lost; a ban never is.
    static constexpr std::size_t kMostUnsavedRows = 20'000;

    /// Told once when the disk starts to fail or fails in a new way, and once when it works again.
    using Reporter = std::function<void(const std::string& message)>;

    /// Reads the file before it returns, so that bans hold from the first datagram.
    Archive(std::string dataFolder, Reporter report);
    ~Archive();

    void add(const std::vector<RecordChange>& changes);

    /// Looks at the records. `reader` must return a copy of what it wants.
    template <typename Reader>
    auto read(const Reader& reader) const {
        const std::lock_guard lock(m_mutex);
        return reader(m_records);
    }

    /// Never waits for the disk. Nothing while this player's bests are being fetched: ask again soon.
    [[nodiscard]] std::optional<ScoreTable> tableFor(const Board& board, const Scorer& scorer);

    /// Blocks until all that was added is on the disk, and all on the disk is known; or says why not.
    std::optional<Problem> flush();

    [[nodiscard]] std::optional<Problem> problem() const;

private:
    void work();
    void exchange();
    void writePending();
    void reload();
    void fetchBests(std::set<Scorer>& scorers);
    /// Call it with the mutex held.
    void applyPending(Records& records) const;
    void noteSuccess();
    void noteFailure(std::string message);

    const std::string m_folder;
    const Reporter m_report;
    std::unique_ptr<Database> m_database;

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    Records m_records;
    std::vector<RecordChange> m_pending;
    std::size_t m_pendingRows = 0;
    /// Changes that found no room, since the disk last worked.
    std::uint64_t m_lost = 0;
    std::set<Scorer> m_wanted;
    std::string m_problem;
    std::uint64_t m_requested = 0;
    std::uint64_t m_served = 0;
    bool m_stopping = false;
    std::thread m_worker;
};

/// What a data folder holds, with the bests of `player`, for a program that only looks. Nothing is made if
/// there is no file.
[[nodiscard]] Result<Records> readRecords(const std::string& dataFolder, const Scorer& player = {});

/// For a program that runs no server. Returns the row that it removed.
[[nodiscard]] Result<ScoreRecord> removeScore(const std::string& dataFolder, std::string_view nameOrId);

}  // namespace snakeway
