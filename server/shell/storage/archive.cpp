#include "shell/storage/archive.hpp"

#include <utility>

#include <fmt/core.h>

#include "program/path.hpp"
#include "shell/storage/database.hpp"

namespace snakeway {
namespace {

/// How soon another server's ban holds here, and a failed write is tried again.
constexpr std::chrono::seconds kExchangePeriod{2};

std::string describeFailure(const std::string& folder, const std::exception& error) {
    return fmt::format("Cannot use {}: {}. Check the disk's space and permissions, or move the file away.",
                       databasePath(folder), error.what());
}

/// Absolute, because SQLite takes a path that starts with "file:" for a URI.
std::string absoluteDatabasePath(const std::string& folder) {
    return std::filesystem::absolute(pathOf(databasePath(folder))).string();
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
        m_report(fmt::format("{} changes to scores, bans and cups could not be saved.", m_pending.size()));
    }
}

void Archive::add(const std::vector<RecordChange>& changes) {
    const std::lock_guard lock(m_mutex);
    for (const RecordChange& change : changes) {
        m_records.apply(change);
        m_pending.push_back(change);
    }
    ++m_requested;
    m_changed.notify_all();
}

std::optional<Problem> Archive::settle() {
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
    try {
        if (!m_database) {
            std::filesystem::create_directories(pathOf(m_folder));
            m_database = std::make_unique<Database>(absoluteDatabasePath(m_folder));
        }
        // Reading comes first because it still works on a full disk.
        if (m_database->changedElsewhere()) {
            reload();
        }
        writePending();
        setProblem("");
    } catch (const std::runtime_error& error) {
        m_database.reset();
        setProblem(describeFailure(m_folder, error));
    }
}

void Archive::reload() {
    Records fresh = m_database->read();
    const std::lock_guard lock(m_mutex);
    for (const RecordChange& change : m_pending) {
        fresh.apply(change);
    }
    // The old records are freed after the lock is.
    std::swap(m_records, fresh);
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
}

void Archive::setProblem(const std::string& message) {
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_problem, message) == message) {
        return;
    }
    lock.unlock();
    m_report(message.empty() ? "Scores and bans are being saved again."
                             : message + " Play goes on; new scores and bans are kept in memory meanwhile.");
}

Result<Records> readRecords(const std::string& dataFolder) {
    try {
        const std::string path = absoluteDatabasePath(dataFolder);
        return std::filesystem::exists(pathOf(path)) ? Database(path).read() : Records();
    } catch (const std::runtime_error& error) {
        return Problem{describeFailure(dataFolder, error)};
    }
}

}  // namespace snakeway
