#include "server/shell/storage/database.hpp"

#include <algorithm>
#include <climits>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "common/modes/modes.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

constexpr int kSchemaVersion = 1;

// The default rollback journal is kept on purpose: unlike WAL it leaves one file, which can be copied,
// read from a read-only disk, and shared over a network folder.
constexpr const char* kSchema = R"(
    CREATE TABLE scores (mode TEXT NOT NULL, player BLOB NOT NULL, name TEXT NOT NULL,
                         score INTEGER NOT NULL, date INTEGER NOT NULL, PRIMARY KEY (mode, player, name));
    CREATE TABLE bans (player BLOB PRIMARY KEY, name TEXT NOT NULL, address BLOB, date INTEGER NOT NULL);
    CREATE TABLE cups (id INTEGER NOT NULL UNIQUE, server TEXT NOT NULL, port INTEGER NOT NULL,
                       rounds_played INTEGER NOT NULL, rounds INTEGER NOT NULL, date INTEGER NOT NULL);
    CREATE TABLE cup_standings (cup INTEGER NOT NULL REFERENCES cups (id), place INTEGER NOT NULL,
                                player BLOB NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL);
    CREATE INDEX standings_by_cup ON cup_standings (cup);
)";

/// Not part of the schema's version: a file without it is only slower to read, until its next write.
constexpr const char* kRankIndex =
    "CREATE INDEX IF NOT EXISTS scores_by_rank ON scores (mode, score DESC, date)";

/// How long to wait for another server that is writing the same file.
constexpr int kBusyMilliseconds = 3000;
/// Far more than any row of ours. SQLite's own limit is a gigabyte.
constexpr int kLongestRow = 1 << 16;

/// Values are always bound, never pasted into SQL. An array of bytes is a blob.
SQLite::Statement query(const SQLite::Database& database, const char* sql, const auto&... values) {
    SQLite::Statement statement(database, sql);
    int index = 0;
    [[maybe_unused]] const auto bind = [&]<typename Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::optional<IpAddress>>) {
            statement.bind(++index, value ? value->data() : static_cast<const void*>(nullptr),
                           sizeof(IpAddress));
        } else if constexpr (std::is_convertible_v<Value, ByteView>) {
            statement.bind(++index, value.data(), static_cast<int>(value.size()));
        } else {
            statement.bind(++index, value);
        }
    };
    (bind(values), ...);
    return statement;
}

int intOf(const SQLite::Column& column) {
    return static_cast<int>(std::clamp<std::int64_t>(column.getInt64(), INT_MIN, INT_MAX));
}

int firstInt(SQLite::Statement statement) {
    return statement.executeStep() ? intOf(statement.getColumn(0)) : 0;
}

/// Cut or padded with zeros to the array's size.
template <typename Array>
Array bytesOf(const SQLite::Column& column) {
    const std::string stored = column.getString();
    Array array{};
    std::copy_n(stored.begin(), std::min(stored.size(), array.size()), array.begin());
    return array;
}

/// Anyone can edit the file, so its names are cleaned like those from the network.
std::string storedName(const SQLite::Statement& row, int column) {
    return cleanText(row.getColumn(column).getString(), kMaxNameCharacters);
}

}  // namespace

std::string databasePath(const std::string& dataFolder) {
    return dataFolder + "/scores.db";
}

Database::Database(const std::string& path)
    : m_connection(std::make_unique<SQLite::Database>(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                      kBusyMilliseconds)) {
    // Anyone can edit the file, and a view or a trigger in it could run for ever.
    sqlite3_limit(m_connection->getHandle(), SQLITE_LIMIT_LENGTH, kLongestRow);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        m_connection->check(
            sqlite3_db_config(m_connection->getHandle(), feature, 0, static_cast<int*>(nullptr)));
    }
}

Database::~Database() = default;

bool Database::hasMoved() {
    int moved = 0;
    sqlite3_file_control(m_connection->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Database::hasTables() {
    const int version = firstInt(query(*m_connection, "PRAGMA user_version"));
    if (version > kSchemaVersion) {
        throw std::runtime_error(
            fmt::format("a newer Snakeway wrote it (schema {}; this one knows {})", version, kSchemaVersion));
    }
    if (version < kSchemaVersion &&
        firstInt(query(*m_connection, "SELECT count(*) FROM sqlite_master")) > 0) {
        throw std::runtime_error("it is another program's database");
    }
    return version == kSchemaVersion;
}

bool Database::changedElsewhere() {
    return m_versionRead != firstInt(query(*m_connection, "PRAGMA data_version"));
}

Records Database::read() {
    Records records;
    m_connection->exec("BEGIN");
    if (hasTables()) {
        records = Records(readBans());
        readHighScores(records);
        readCups(records);
    }
    m_versionRead = firstInt(query(*m_connection, "PRAGMA data_version"));
    m_connection->exec("COMMIT");
    return records;
}

PersonalBests Database::bestsOf(const PlayerKey& key) {
    PersonalBests bests;
    m_connection->exec("BEGIN");
    if (hasTables()) {
        for (const ModeInfo& info : allModes()) {
            const std::string mode(info.name);
            // The plus keeps SQLite from walking down the whole board in search of this player.
            bests[mode] = firstInt(query(
                *m_connection, "SELECT max(+score) FROM scores WHERE mode = ? AND player = ?", mode, key));
        }
    }
    m_connection->exec("COMMIT");
    return bests;
}

std::vector<Ban> Database::readBans() {
    std::vector<Ban> bans;
    auto row = query(*m_connection, "SELECT player, name, address, date FROM bans ORDER BY rowid");
    while (row.executeStep()) {
        const auto address =
            row.isColumnNull(2) ? std::nullopt : std::optional(bytesOf<IpAddress>(row.getColumn(2)));
        bans.push_back(
            {bytesOf<PlayerKey>(row.getColumn(0)), storedName(row, 1), address, row.getColumn(3).getInt64()});
    }
    return bans;
}

void Database::readHighScores(Records& records) {
    for (const ModeInfo& info : allModes()) {
        const std::string mode(info.name);
        auto row = query(
            *m_connection,
            "SELECT player, name, score, date FROM scores WHERE mode = ? ORDER BY score DESC, date, rowid "
            "LIMIT ?",
            mode, static_cast<std::int64_t>(kHighScoresShown));
        while (row.executeStep()) {
            records.apply(ScoreRecord{mode, bytesOf<PlayerKey>(row.getColumn(0)), storedName(row, 1),
                                      intOf(row.getColumn(2)), row.getColumn(3).getInt64()});
        }
    }
}

void Database::readCups(Records& records) {
    auto cups = query(*m_connection,
                      "SELECT id, server, port, rounds_played, rounds, date FROM cups "
                      "WHERE rowid IN (SELECT rowid FROM cups ORDER BY rowid DESC LIMIT ?) ORDER BY rowid",
                      static_cast<std::int64_t>(kCupsShown));
    while (cups.executeStep()) {
        CupRecord cup{
            cups.getColumn(0).getInt64(), cleanText(cups.getColumn(1).getString(), kMaxServerNameCharacters),
            intOf(cups.getColumn(2)),     intOf(cups.getColumn(3)),
            intOf(cups.getColumn(4)),     cups.getColumn(5).getInt64()};
        for (auto row = query(
                 *m_connection,
                 "SELECT place, player, name, points FROM cup_standings WHERE cup = ? ORDER BY rowid LIMIT ?",
                 cup.id, kMaxPlayers);
             row.executeStep();) {
            cup.lines.push_back({intOf(row.getColumn(0)), bytesOf<PlayerKey>(row.getColumn(1)),
                                 storedName(row, 2), intOf(row.getColumn(3))});
        }
        records.apply(cup);
    }
}

void Database::write(std::span<const RecordChange> changes) {
    // The write lock comes first, or two servers could each hold a read lock and wait for the other.
    m_connection->exec("BEGIN IMMEDIATE");
    if (!hasTables()) {
        m_connection->exec(kSchema);
        m_connection->exec(fmt::format("PRAGMA user_version = {}", kSchemaVersion));
    }
    m_connection->exec(kRankIndex);
    for (const RecordChange& change : changes) {
        std::visit([this](const auto& record) { store(record); }, change);
    }
    m_connection->exec("COMMIT");
}

void Database::store(const ScoreRecord& record) {
    query(*m_connection,
          "INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT (mode, player, name) "
          "DO UPDATE SET score = excluded.score, date = excluded.date WHERE excluded.score > score",
          record.mode, record.key, record.name, record.score, record.date)
        .exec();
}

void Database::store(const Ban& ban) {
    query(*m_connection, "REPLACE INTO bans VALUES (?, ?, ?, ?)", ban.key, ban.name, ban.address, ban.date)
        .exec();
}

void Database::store(const BanLifted& lifted) {
    query(*m_connection, "DELETE FROM bans WHERE player = ?", lifted.key).exec();
}

void Database::store(const CupRecord& cup) {
    query(*m_connection, "DELETE FROM cup_standings WHERE cup = ?", cup.id).exec();
    query(*m_connection, "REPLACE INTO cups VALUES (?, ?, ?, ?, ?, ?)", cup.id, cup.server, cup.port,
          cup.roundsPlayed, cup.rounds, cup.date)
        .exec();
    for (const CupLine& line : cup.lines) {
        query(*m_connection, "INSERT INTO cup_standings VALUES (?, ?, ?, ?, ?)", cup.id, line.place, line.key,
              line.name, line.points)
            .exec();
    }
}

}  // namespace snakeway
