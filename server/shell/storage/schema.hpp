#pragma once

namespace SQLite {
class Database;
}

namespace snakeway {

inline constexpr int kSchemaVersion = 2;

/// Brings a database from that version of the schema, 0 for an empty one, to kSchemaVersion.
void upgradeSchema(SQLite::Database& database, int version);

}  // namespace snakeway
