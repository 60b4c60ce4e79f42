#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "protocol/link/endpoint.hpp"

struct sqlite3;
struct sqlite3_stmt;

// Ownership and errors for SQLite's C interface. Values are always bound, never pasted into SQL.

namespace snakeway::sqlite {

struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
};

class Statement {
public:
    Statement(sqlite3* connection, const char* sql);

    /// Binds the next `?`.
    void bind(std::int64_t number);
    void bind(const std::string& text);
    void bind(ByteView bytes);
    void bind(const std::optional<IpAddress>& address);

    /// False once there are no more rows.
    bool nextRow();

    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] std::int64_t wideNumber(int column) const;
    [[nodiscard]] int number(int column) const;
    [[nodiscard]] std::string text(int column) const;

    /// Cut or padded with zeros to the array's size.
    template <typename Array>
    [[nodiscard]] Array bytes(int column) const {
        const ByteView stored = blob(column);
        Array array{};
        std::copy_n(stored.begin(), std::min(stored.size(), array.size()), array.begin());
        return array;
    }

private:
    void check(int code) const;
    [[nodiscard]] ByteView blob(int column) const;

    std::unique_ptr<sqlite3_stmt, Release> m_statement;
    int m_bound = 0;
};

/// Closing it rolls back a transaction that is still open.
class Connection {
public:
    /// Makes the file if it is missing.
    explicit Connection(const std::string& path);

    /// Runs several statements that take no values.
    void script(const char* sql);

    template <typename... Values>
    [[nodiscard]] Statement query(const char* sql, const Values&... values) {
        Statement statement(m_connection.get(), sql);
        (statement.bind(values), ...);
        return statement;
    }

    template <typename... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).nextRow();
    }

    /// The first column of the first row; 0 if that is NULL or there is no row.
    template <typename... Values>
    [[nodiscard]] int number(const char* sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.nextRow() ? statement.number(0) : 0;
    }

    /// Renamed or removed since it was opened. SQLite would go on reading the old one.
    [[nodiscard]] bool fileHasMoved();

private:
    std::unique_ptr<sqlite3, Release> m_connection;
};

}  // namespace snakeway::sqlite
