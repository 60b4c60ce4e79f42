#include "server/shell/storage/archive.hpp"

#include <utility>

#include <fmt/format.h>

#include "server/shell/storage/database.hpp"
#include "system/os/path.hpp"

namespace snakeway {
namespace {

/// How soon another server's ban holds here, and a failed write is tried again.
constexpr std::chrono::seconds kExchangePeriod{2};

/// For a disk that hangs. Those who are left out ask again.
constexpr std::size_t kMostWanted = 1024;

std::string describeFailure(const std::string& folder, const std::exception& error) {
    return fmt::format("Cannot use {}: {}. Check the disk's space and permissions, or move the file away.",
                       databasePath(folder), error.what());
}

/// Absolute, because SQLite takes a path that starts with "file:" for a URI.
std::string absoluteDatabasePath(const std::string& folder) {
    return std::filesystem::absolute(pathOf(databasePath(folder))).string();
}

/// What counts against the limit on unsaved changes. Only the host can make bans, so they are free.
std::size_t rowsOf(const RecordChange& change) {
    const auto* cup = std::get_if<CupRecord>(&change);
    return cup != nullptr ? 1 + cup->lines.size() : std::holds_alternative<ScoreRecord>(change) ? 1 : 0;
}

}  // namespace

Archive::Archive(std::string dataFolder, Reporter report)
    : m_folder(std::move(dataFolder)), m_report(std::move(report)) {
    exchange();
    m_worker = std::thread([this] { work(); });
}

Archive::~Archive() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
        ++m_requested;
    }
    m_changed.notify_all();
    m_worker.join();
    if (!m_pending.empty()) {
        m_report(fmt::format("{} changes to scores, bans and cups could not be saved.",
                             m_pending.size() + m_lost));
    }
}

void Archive::add(const std::vector<RecordChange>& changes) {
    const std::lock_guard lock(m_mutex);
    for (const RecordChange& change : changes) {
        if (m_pendingRows + rowsOf(change) > kMostUnsavedRows) {
            ++m_lost;
            continue;
        }
        m_records.apply(change);
        m_pending.push_back(change);
        m_pendingRows += rowsOf(change);
    }
    ++m_requested;
    m_changed.notify_all();
}

std::optional<ScoreTable> Archive::tableFor(const Board& board, const Scorer& scorer) {
    const std::lock_guard lock(m_mutex);
    if (m_records.knows(scorer)) {
        return m_records.tableFor(board, scorer);
    }
    if (m_wanted.size() < kMostWanted && m_wanted.insert(scorer).second) {
        ++m_requested;
        m_changed.notify_all();
    }
    return std::nullopt;
}

std::optional<Problem> Archive::flush() {
    {
        std::unique_lock lock(m_mutex);
        const std::uint64_t ticket = ++m_requested;
        m_changed.notify_all();
        m_changed.wait(lock, [&] { return m_served >= ticket; });
    }
    return problem();
}

std::optional<Problem> Archive::problem() const {
    const std::lock_guard lock(m_mutex);
    return m_problem.empty() ? std::nullopt : std::optional(Problem{m_problem});
}

void Archive::work() {
    std::unique_lock lock(m_mutex);
    for (bool last = false; !last;) {
        m_changed.wait_for(lock, kExchangePeriod, [this] { return m_served < m_requested; });
        const std::uint64_t ticket = m_requested;
        last = m_stopping;
        lock.unlock();
        exchange();
        lock.lock();
        m_served = ticket;
        m_changed.notify_all();
    }
}

void Archive::exchange() {
    std::unique_lock lock(m_mutex);
    std::set<Scorer> wanted = std::exchange(m_wanted, {});
    lock.unlock();
    try {
        if (!m_database || m_database->hasMoved()) {
            std::filesystem::create_directories(pathOf(m_folder));
            m_database = std::make_unique<Database>(absoluteDatabasePath(m_folder));
        }
        // Reading comes first because it still works on a full disk.
        if (m_database->isStale()) {
            reload();
        }
        fetchBests(wanted);
        writePending();
        // After a removal, the next best moves up.
        if (m_database->isStale()) {
            reload();
        }
        noteSuccess();
    } catch (const std::runtime_error& error) {
        m_database.reset();
        fetchBests(wanted);
        noteFailure(describeFailure(m_folder, error));
    }
}

void Archive::reload() {
    Records fresh = m_database->read();
    const std::lock_guard lock(m_mutex);
    applyPending(fresh);
    // The old records are freed after the lock is.
    std::swap(m_records, fresh);
}

/// Takes the scorers. With no database, a player's bests are those that wait to be saved.
void Archive::fetchBests(std::set<Scorer>& scorers) {
    if (scorers.empty()) {
        return;
    }
    std::map<Scorer, PersonalBests> found;
    for (const Scorer& scorer : scorers) {
        found[scorer] = m_database ? m_database->bestsOf(scorer) : PersonalBests();
    }
    scorers.clear();
    const std::lock_guard lock(m_mutex);
    for (auto& [scorer, bests] : found) {
        m_records.learn(scorer, std::move(bests));
    }
    applyPending(m_records);
}

void Archive::applyPending(Records& records) const {
    for (const RecordChange& change : m_pending) {
        records.apply(change);
    }
}

void Archive::writePending() {
    std::unique_lock lock(m_mutex);
    const std::vector<RecordChange> changes = m_pending;
    if (changes.empty()) {
        return;
    }
    lock.unlock();
    m_database->write(changes);
    lock.lock();
    m_pending.erase(m_pending.begin(), m_pending.begin() + std::ssize(changes));
    for (const RecordChange& change : changes) {
        m_pendingRows -= rowsOf(change);
    }
}

void Archive::noteSuccess() {
    std::unique_lock lock(m_mutex);
    const bool wasFailing = !std::exchange(m_problem, {}).empty();
    const std::uint64_t lost = std::exchange(m_lost, 0);
    lock.unlock();
    if (wasFailing) {
        m_report("Scores and bans are being saved again.");
    }
    if (lost > 0) {
        m_report(fmt::format("{} scores and cup results were lost while they could not be saved.", lost));
    }
}

void Archive::noteFailure(std::string message) {
    std::unique_lock lock(m_mutex);
    message += m_lost == 0
                   ? " Play goes on; new scores and bans are kept in memory meanwhile."
                   : fmt::format(" Memory keeps {} unsaved scores at most, so newer ones are being lost.",
                                 kMostUnsavedRows);
    if (std::exchange(m_problem, message) != message) {
        lock.unlock();
        m_report(message);
    }
}

Result<Records> readRecords(const std::string& dataFolder, const Scorer& player) {
    try {
        const std::string path = absoluteDatabasePath(dataFolder);
        if (!std::filesystem::exists(pathOf(path))) {
            return Records();
        }
        Database database(path);
        Records records = database.read();
        records.learn(player, database.bestsOf(player));
        return records;
    } catch (const std::runtime_error& error) {
        return Problem{describeFailure(dataFolder, error)};
    }
}

Result<ScoreRecord> removeScore(const std::string& dataFolder, std::string_view nameOrId) {
    const Result<Records> records = readRecords(dataFolder);
    Result<ScoreRecord> row = records ? records->findScore(nameOrId) : records.problem();
    try {
        if (row) {
            Database(absoluteDatabasePath(dataFolder))
                .write(std::array<RecordChange, 1>{ScoreRemoved{row->board, row->scorer}});
        }
        return row;
    } catch (const std::runtime_error& error) {
        return Problem{describeFailure(dataFolder, error)};
    }
}

}  // namespace snakeway
