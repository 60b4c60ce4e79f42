#include "server/shell/storage/schema.hpp"

#include <array>
#include <string>

#include <SQLiteCpp/Database.h>

namespace snakeway {
namespace {

// The default rollback journal is kept on purpose: unlike WAL it leaves one file, which can be copied,
// read from a read-only disk, and shared over a network folder.

/// Each makes a version of the schema from the one before. A released one never changes.
constexpr std::array<const char*, kSchemaVersion> kUpgrades{
    R"(
    CREATE TABLE scores (mode TEXT NOT NULL, player BLOB NOT NULL, name TEXT NOT NULL,
                         score INTEGER NOT NULL, date INTEGER NOT NULL, PRIMARY KEY (mode, player, name));
    CREATE TABLE bans (player BLOB PRIMARY KEY, name TEXT NOT NULL, address BLOB, date INTEGER NOT NULL);
    CREATE TABLE cups (id INTEGER NOT NULL UNIQUE, server TEXT NOT NULL, port INTEGER NOT NULL,
                       rounds_played INTEGER NOT NULL, rounds INTEGER NOT NULL, date INTEGER NOT NULL);
    CREATE TABLE cup_standings (cup INTEGER NOT NULL REFERENCES cups (id), place INTEGER NOT NULL,
                                player BLOB NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL);
    CREATE INDEX standings_by_cup ON cup_standings (cup);
)",
    // Version 1 stored no rules, and knew people by key and name. Each of its rows stays a row.
    R"(
    ALTER TABLE scores RENAME TO scores_1;
    CREATE TABLE scores (mode TEXT NOT NULL, rules TEXT NOT NULL, player BLOB NOT NULL,
                         number INTEGER NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL,
                         date INTEGER NOT NULL, PRIMARY KEY (player, number, mode, rules));
    INSERT INTO scores SELECT mode, '0.1.0', player,
        row_number() OVER (PARTITION BY mode, player ORDER BY score DESC, rowid) - 1, name, score, date
        FROM scores_1 ORDER BY rowid;
    DROP TABLE scores_1;
    CREATE INDEX scores_by_rank ON scores (mode, rules, score DESC, date);

    ALTER TABLE cups ADD COLUMN modes TEXT NOT NULL DEFAULT '';
    UPDATE cups SET modes = CASE rounds WHEN 4 THEN 'snake racer hunt highway'
                                        WHEN 3 THEN 'snake racer hunt' ELSE 'snake' END;
    ALTER TABLE cup_standings ADD COLUMN copy INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE cup_standings ADD COLUMN local INTEGER NOT NULL DEFAULT -1;
    UPDATE cup_standings SET copy = rowid;

    CREATE TABLE moderations (player BLOB NOT NULL, copy INTEGER NOT NULL, local INTEGER NOT NULL,
                              muted INTEGER NOT NULL, name TEXT NOT NULL, date INTEGER NOT NULL,
                              PRIMARY KEY (player, copy, local));
)"};

}  // namespace

void upgradeSchema(SQLite::Database& database, int version) {
    for (; version < kSchemaVersion; ++version) {
        database.exec(kUpgrades.at(version));
        database.exec("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

}  // namespace snakeway
