#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/shell/storage/records.hpp"

namespace SQLite {
class Database;
}

namespace snakeway {

[[nodiscard]] std::string databasePath(const std::string& dataFolder);

/// The file of scores, bans and cups. Every call blocks on the disk and may throw std::runtime_error, after
/// which the object is to be dropped. A file that is damaged, or from a newer version, is never changed.
class Database {
public:
    explicit Database(const std::string& path);
    ~Database();

    [[nodiscard]] Records read();

    [[nodiscard]] PersonalBests bestsOf(const Scorer& scorer);

    /// All of them or none. A file of an older schema is upgraded with them.
    void write(std::span<const RecordChange> changes);

    /// Whether another program has written, or a score was removed, since the last `read`.
    [[nodiscard]] bool isStale();

    /// Its path now leads to another file, or to none.
    [[nodiscard]] bool hasMoved();

private:
    void store(const ScoreRecord& record);
    void store(const Ban& ban);
    void store(const BanLifted& lifted);
    void store(const CupRecord& cup);
    void store(const ScoreRemoved& removed);
    void store(const ModerationRecord& record);

    std::unique_ptr<SQLite::Database> m_connection;
    std::optional<int> m_versionRead;
};

}  // namespace snakeway
