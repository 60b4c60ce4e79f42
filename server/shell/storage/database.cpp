#include "server/shell/storage/database.hpp"

#include <algorithm>
#include <climits>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include "common/modes/modes.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "server/shell/storage/schema.hpp"

namespace snakeway {
namespace {

/// How long to wait for another server that is writing the same file.
constexpr int kBusyMilliseconds = 3000;
/// Far more than any row of ours. SQLite's own limit is a gigabyte.
constexpr int kLongestRow = 1 << 16;
/// Beyond any real cup. An edited file must not give a world that clients would refuse.
constexpr int kMostCupLines = 4096;
constexpr int kMostCupPoints = 100'000;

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

std::unique_ptr<SQLite::Database> openDatabase(const std::string& path) {
    auto database = std::make_unique<SQLite::Database>(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                       kBusyMilliseconds);
    // Anyone can edit the file, and a view or a trigger in it could run for ever.
    sqlite3_limit(database->getHandle(), SQLITE_LIMIT_LENGTH, kLongestRow);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        database->check(sqlite3_db_config(database->getHandle(), feature, 0, static_cast<int*>(nullptr)));
    }
    return database;
}

/// 0 for an empty file. Throws for one that is not ours to use.
int schemaVersionOf(const SQLite::Database& database) {
    const int version = firstInt(query(database, "PRAGMA user_version"));
    if (version > kSchemaVersion) {
        throw std::runtime_error(
            fmt::format("a newer Snakeway wrote it (schema {}; this one knows {})", version, kSchemaVersion));
    }
    if (version < 0 ||
        (version == 0 && firstInt(query(database, "SELECT count(*) FROM sqlite_master")) > 0)) {
        throw std::runtime_error("it is another program's database");
    }
    return version;
}

/// From a row that begins with its key, copy and local.
PersonId personOf(SQLite::Statement& row) {
    return {bytesOf<PlayerKey>(row.getColumn(0)), static_cast<std::uint64_t>(row.getColumn(1).getInt64()),
            intOf(row.getColumn(2))};
}

std::vector<Ban> readBans(const SQLite::Database& database) {
    std::vector<Ban> bans;
    for (auto row = query(database, "SELECT player, name, address, date FROM bans ORDER BY rowid");
         row.executeStep();) {
        const auto address =
            row.isColumnNull(2) ? std::nullopt : std::optional(bytesOf<IpAddress>(row.getColumn(2)));
        bans.push_back(
            {bytesOf<PlayerKey>(row.getColumn(0)), storedName(row, 1), address, row.getColumn(3).getInt64()});
    }
    return bans;
}

void readHighScores(const SQLite::Database& database, Records& records) {
    for (const ModeInfo& info : allModes()) {
        // From one board to the next by the index, where DISTINCT would walk through every row.
        for (BoardName board{std::string(info.name), ""};;) {
            auto next = query(database,
                              "SELECT rules FROM scores WHERE mode = ? AND rules > ? ORDER BY rules LIMIT 1",
                              board.mode, board.rules);
            if (!next.executeStep() || next.getColumn(0).getString() <= board.rules) {
                break;
            }
            board.rules = next.getColumn(0).getString();
            auto row =
                query(database,
                      "SELECT player, number, name, score, date FROM scores WHERE mode = ? AND rules = ? "
                      "ORDER BY score DESC, date, rowid LIMIT ?",
                      board.mode, board.rules, int{kHighScoresShown});
            while (row.executeStep()) {
                records.apply(ScoreRecord{{board.mode, cleanText(board.rules, kMaxChatCharacters)},
                                          {bytesOf<PlayerKey>(row.getColumn(0)), row.getColumn(1).getInt64()},
                                          storedName(row, 2),
                                          intOf(row.getColumn(3)),
                                          row.getColumn(4).getInt64()});
            }
        }
    }
}

void readCups(const SQLite::Database& database, Records& records) {
    auto cups = query(database,
                      "SELECT id, server, port, rounds_played, rounds, date, modes FROM cups "
                      "WHERE rowid IN (SELECT rowid FROM cups ORDER BY rowid DESC LIMIT ?) ORDER BY rowid",
                      int{kCupsKept});
    while (cups.executeStep()) {
        CupRecord cup{.id = cups.getColumn(0).getInt64(),
                      .server = cleanText(cups.getColumn(1).getString(), kMaxServerNameCharacters),
                      .port = intOf(cups.getColumn(2)),
                      .roundsPlayed = intOf(cups.getColumn(3)),
                      .rounds = intOf(cups.getColumn(4)),
                      .date = cups.getColumn(5).getInt64()};
        const std::string modes = cups.getColumn(6).getString();
        for (std::string_view rest = modes; const std::optional<Mode> mode = modeNamed(takeWord(rest));) {
            cup.modes.push_back(*mode);
        }
        auto row = query(database,
                         "SELECT player, copy, local, place, name, points FROM cup_standings WHERE cup = ? "
                         "ORDER BY rowid LIMIT ?",
                         cup.id, kMostCupLines);
        while (row.executeStep()) {
            cup.lines.push_back({intOf(row.getColumn(3)), personOf(row), storedName(row, 4),
                                 std::clamp(intOf(row.getColumn(5)), 0, kMostCupPoints)});
        }
        records.apply(cup);
    }
}

Records readAll(const SQLite::Database& database) {
    Records records(readBans(database));
    readHighScores(database, records);
    readCups(database, records);
    for (auto row = query(database, "SELECT player, copy, local, muted, name, date FROM moderations");
         row.executeStep();) {
        records.apply(ModerationRecord{{personOf(row), intOf(row.getColumn(3)) != 0, storedName(row, 4)},
                                       row.getColumn(5).getInt64()});
    }
    return records;
}

}  // namespace

std::string databasePath(const std::string& dataFolder) {
    return dataFolder + "/scores.db";
}

Database::Database(const std::string& path) : m_connection(openDatabase(path)) {}

Database::~Database() = default;

bool Database::hasMoved() {
    int moved = 0;
    sqlite3_file_control(m_connection->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Database::isStale() {
    return m_versionRead != firstInt(query(*m_connection, "PRAGMA data_version"));
}

Records Database::read() {
    Records records;
    m_connection->exec("BEGIN");
    const int version = schemaVersionOf(*m_connection);
    if (version == kSchemaVersion) {
        records = readAll(*m_connection);
    } else if (version > 0) {
        // Looking changes no file, and works on a read-only disk, so it is a temporary copy that is upgraded.
        const auto copy = openDatabase("");
        SQLite::Backup(*copy, *m_connection).executeStep();
        upgradeSchema(*copy, version);
        records = readAll(*copy);
    }
    m_versionRead = firstInt(query(*m_connection, "PRAGMA data_version"));
    m_connection->exec("COMMIT");
    return records;
}

PersonalBests Database::bestsOf(const Scorer& scorer) {
    PersonalBests bests;
    m_connection->exec("BEGIN");
    if (schemaVersionOf(*m_connection) == kSchemaVersion) {
        auto row =
            query(*m_connection,
                  "SELECT mode, rules, score FROM scores WHERE player = ? AND number = ? AND rules != ?",
                  scorer.key, scorer.number, std::string(kUnknownRules));
        while (row.executeStep()) {
            bests[{row.getColumn(0).getString(), row.getColumn(1).getString()}] = intOf(row.getColumn(2));
        }
    }
    m_connection->exec("COMMIT");
    return bests;
}

void Database::write(std::span<const RecordChange> changes) {
    // The write lock comes first, or two servers could each hold a read lock and wait for the other.
    m_connection->exec("BEGIN IMMEDIATE");
    upgradeSchema(*m_connection, schemaVersionOf(*m_connection));
    for (const RecordChange& change : changes) {
        std::visit([this](const auto& record) { store(record); }, change);
    }
    m_connection->exec("COMMIT");
}

void Database::store(const ScoreRecord& record) {
    query(*m_connection,
          "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, number, mode, rules) "
          "DO UPDATE SET name = excluded.name, score = excluded.score, date = excluded.date "
          "WHERE excluded.score > score",
          record.board.mode, record.board.rules, record.scorer.key, record.scorer.number, record.name,
          record.score, record.date)
        .exec();
}

void Database::store(const ScoreRemoved& removed) {
    query(*m_connection, "DELETE FROM scores WHERE player = ? AND number = ? AND mode = ? AND rules = ?",
          removed.scorer.key, removed.scorer.number, removed.board.mode, removed.board.rules)
        .exec();
    m_versionRead.reset();
}

void Database::store(const ModerationRecord& record) {
    const auto& [person, muted, name] = record.moderation;
    query(*m_connection, "DELETE FROM moderations WHERE date < ?",
          record.date - std::chrono::seconds(kEvening).count())
        .exec();
    query(*m_connection, "REPLACE INTO moderations VALUES (?, ?, ?, ?, ?, ?)", person.key,
          static_cast<std::int64_t>(person.copy), person.local, muted ? 1 : 0, name, record.date)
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
    std::vector<std::string_view> modes(cup.modes.size());
    std::ranges::transform(cup.modes, modes.begin(), [](Mode mode) { return infoOf(mode).name; });
    query(*m_connection, "DELETE FROM cup_standings WHERE cup = ?", cup.id).exec();
    query(*m_connection, "REPLACE INTO cups VALUES (?, ?, ?, ?, ?, ?, ?)", cup.id, cup.server, cup.port,
          cup.roundsPlayed, cup.rounds, cup.date, fmt::format("{}", fmt::join(modes, " ")))
        .exec();
    for (const auto& [place, person, name, points] : cup.lines) {
        query(*m_connection, "INSERT INTO cup_standings VALUES (?, ?, ?, ?, ?, ?, ?)", cup.id, place,
              person.key, name, points, static_cast<std::int64_t>(person.copy), person.local)
            .exec();
    }
}

}  // namespace snakeway
