#include "server/shell/storage/database.hpp"

#include <fmt/format.h>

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

/// Anyone can edit the file, so its names are cleaned like those from the network.
std::string storedName(const sqlite::Statement& row, int column) {
    return cleanText(row.text(column), kMaxNameCharacters);
}

}  // namespace

std::string databasePath(const std::string& dataFolder) {
    return dataFolder + "/scores.db";
}

Database::Database(const std::string& path) : m_connection(path) {}

bool Database::hasTables() {
    const int version = m_connection.number("PRAGMA user_version");
    if (version > kSchemaVersion) {
        throw sqlite::Error(
            fmt::format("a newer Snakeway wrote it (schema {}; this one knows {})", version, kSchemaVersion));
    }
    if (version < kSchemaVersion && m_connection.number("SELECT count(*) FROM sqlite_master") > 0) {
        throw sqlite::Error("it is another program's database");
    }
    return version == kSchemaVersion;
}

bool Database::changedElsewhere() {
    return m_versionRead != m_connection.number("PRAGMA data_version");
}

Records Database::read() {
    Records records;
    m_connection.script("BEGIN");
    if (hasTables()) {
        records = Records(readBans());
        readHighScores(records);
        readCups(records);
    }
    m_versionRead = m_connection.number("PRAGMA data_version");
    m_connection.script("COMMIT");
    return records;
}

PersonalBests Database::bestsOf(const PlayerKey& key) {
    PersonalBests bests;
    m_connection.script("BEGIN");
    if (hasTables()) {
        for (const ModeInfo& info : allModes()) {
            const std::string mode(info.name);
            // The plus keeps SQLite from walking down the whole board in search of this player.
            bests[mode] = m_connection.number("SELECT max(+score) FROM scores WHERE mode = ? AND player = ?",
                                              mode, key);
        }
    }
    m_connection.script("COMMIT");
    return bests;
}

std::vector<Ban> Database::readBans() {
    std::vector<Ban> bans;
    auto row = m_connection.query("SELECT player, name, address, date FROM bans ORDER BY rowid");
    while (row.nextRow()) {
        const auto address = row.isNull(2) ? std::nullopt : std::optional(row.bytes<IpAddress>(2));
        bans.push_back({row.bytes<PlayerKey>(0), storedName(row, 1), address, row.wideNumber(3)});
    }
    return bans;
}

void Database::readHighScores(Records& records) {
    for (const ModeInfo& info : allModes()) {
        const std::string mode(info.name);
        auto row = m_connection.query(
            "SELECT player, name, score, date FROM scores WHERE mode = ? ORDER BY score DESC, date, rowid "
            "LIMIT ?",
            mode, static_cast<std::int64_t>(kHighScoresShown));
        while (row.nextRow()) {
            records.apply(ScoreRecord{mode, row.bytes<PlayerKey>(0), storedName(row, 1), row.number(2),
                                      row.wideNumber(3)});
        }
    }
}

void Database::readCups(Records& records) {
    auto cups = m_connection.query(
        "SELECT id, server, port, rounds_played, rounds, date FROM cups "
        "WHERE rowid IN (SELECT rowid FROM cups ORDER BY rowid DESC LIMIT ?) ORDER BY rowid",
        static_cast<std::int64_t>(kCupsShown));
    while (cups.nextRow()) {
        CupRecord cup{cups.wideNumber(0), cleanText(cups.text(1), kMaxServerNameCharacters),
                      cups.number(2),     cups.number(3),
                      cups.number(4),     cups.wideNumber(5)};
        for (auto row = m_connection.query(
                 "SELECT place, player, name, points FROM cup_standings WHERE cup = ? ORDER BY rowid LIMIT ?",
                 cup.id, kMaxPlayers);
             row.nextRow();) {
            cup.lines.push_back({row.number(0), row.bytes<PlayerKey>(1), storedName(row, 2), row.number(3)});
        }
        records.apply(cup);
    }
}

void Database::write(std::span<const RecordChange> changes) {
    // The write lock comes first, or two servers could each hold a read lock and wait for the other.
    m_connection.script("BEGIN IMMEDIATE");
    if (!hasTables()) {
        m_connection.script(kSchema);
        m_connection.script(fmt::format("PRAGMA user_version = {}", kSchemaVersion).c_str());
    }
    m_connection.script(kRankIndex);
    for (const RecordChange& change : changes) {
        std::visit([this](const auto& record) { store(record); }, change);
    }
    m_connection.script("COMMIT");
}

void Database::store(const ScoreRecord& record) {
    m_connection.run(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT (mode, player, name) "
        "DO UPDATE SET score = excluded.score, date = excluded.date WHERE excluded.score > score",
        record.mode, record.key, record.name, record.score, record.date);
}

void Database::store(const Ban& ban) {
    m_connection.run("REPLACE INTO bans VALUES (?, ?, ?, ?)", ban.key, ban.name, ban.address, ban.date);
}

void Database::store(const BanLifted& lifted) {
    m_connection.run("DELETE FROM bans WHERE player = ?", lifted.key);
}

void Database::store(const CupRecord& cup) {
    m_connection.run("DELETE FROM cup_standings WHERE cup = ?", cup.id);
    m_connection.run("REPLACE INTO cups VALUES (?, ?, ?, ?, ?, ?)", cup.id, cup.server, cup.port,
                     cup.roundsPlayed, cup.rounds, cup.date);
    for (const CupLine& line : cup.lines) {
        m_connection.run("INSERT INTO cup_standings VALUES (?, ?, ?, ?, ?)", cup.id, line.place, line.key,
                         line.name, line.points);
    }
}

}  // namespace snakeway
