#include "server/shell/storage/sqlite.hpp"

#include <climits>

#include <sqlite3.h>

namespace snakeway::sqlite {
namespace {

/// How long to wait for another server that is writing the same file.
constexpr int kBusyMilliseconds = 3000;

/// Far more than any row of ours. SQLite's own limit is a gigabyte.
constexpr int kLongestRow = 1 << 16;

void throwUnlessOk(int code, sqlite3* connection) {
    if (code != SQLITE_OK) {
        throw Error(sqlite3_errmsg(connection));
    }
}

}  // namespace

void Release::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Release::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Statement::Statement(sqlite3* connection, const char* sql) {
    sqlite3_stmt* statement = nullptr;
    throwUnlessOk(sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr), connection);
    m_statement.reset(statement);
}

void Statement::check(int code) const {
    throwUnlessOk(code, sqlite3_db_handle(m_statement.get()));
}

void Statement::bind(std::int64_t number) {
    check(sqlite3_bind_int64(m_statement.get(), ++m_bound, number));
}

void Statement::bind(const std::string& text) {
    check(sqlite3_bind_text64(m_statement.get(), ++m_bound, text.data(), text.size(), SQLITE_TRANSIENT,
                              SQLITE_UTF8));
}

void Statement::bind(ByteView bytes) {
    check(sqlite3_bind_blob64(m_statement.get(), ++m_bound, bytes.data(), bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bind(const std::optional<IpAddress>& address) {
    // A null pointer binds NULL.
    bind(address ? ByteView(*address) : ByteView());
}

bool Statement::nextRow() {
    const int code = sqlite3_step(m_statement.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        check(code);
    }
    return code == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::wideNumber(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

int Statement::number(int column) const {
    return static_cast<int>(std::clamp<std::int64_t>(wideNumber(column), INT_MIN, INT_MAX));
}

std::string Statement::text(int column) const {
    const unsigned char* start = sqlite3_column_text(m_statement.get(), column);
    return start != nullptr ? std::string(start, start + sqlite3_column_bytes(m_statement.get(), column))
                            : "";
}

ByteView Statement::blob(int column) const {
    const auto* start = static_cast<const std::uint8_t*>(sqlite3_column_blob(m_statement.get(), column));
    return start != nullptr ? ByteView(start, sqlite3_column_bytes(m_statement.get(), column)) : ByteView();
}

Connection::Connection(const std::string& path) {
    sqlite3* connection = nullptr;
    const int code =
        sqlite3_open_v2(path.c_str(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    m_connection.reset(connection);
    throwUnlessOk(code, connection);
    sqlite3_busy_timeout(connection, kBusyMilliseconds);
    // Anyone can edit the file, and a view or a trigger in it could run for ever.
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, kLongestRow);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        throwUnlessOk(sqlite3_db_config(connection, feature, 0, static_cast<int*>(nullptr)), connection);
    }
}

bool Connection::fileHasMoved() {
    int moved = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Connection::script(const char* sql) {
    throwUnlessOk(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr), m_connection.get());
}

}  // namespace snakeway::sqlite
