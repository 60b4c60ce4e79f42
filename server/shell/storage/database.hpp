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

    [[nodiscard]] PersonalBests bestsOf(const PlayerKey& key);

    /// All of them or none.
    void write(std::span<const RecordChange> changes);

    /// Whether another program has written since the last `read`.
    [[nodiscard]] bool changedElsewhere();

    /// Its path now leads to another file, or to none.
    [[nodiscard]] bool hasMoved();

private:
    void store(const ScoreRecord& record);
    void store(const Ban& ban);
    void store(const BanLifted& lifted);
    void store(const CupRecord& cup);
    [[nodiscard]] std::vector<Ban> readBans();
    void readHighScores(Records& records);
    void readCups(Records& records);

    /// False for an empty file. Throws for one that is not ours to use.
    bool hasTables();

    std::unique_ptr<SQLite::Database> m_connection;
    std::optional<int> m_versionRead;
};

}  // namespace snakeway
