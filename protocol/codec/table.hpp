#pragma once

#include <vector>

#include "protocol/codec/cells.hpp"

// Entities of one kind as a table, sent column by column: which rows hold a surprise, then those
// values. A column with none costs nothing, so a field that rarely changes is free.

namespace snakeway {

using RowNumbers = std::vector<std::size_t>;

/// Suits the gaps' code to how densely `count` rows are picked from `total`.
[[nodiscard]] inline int gapOrder(std::size_t count, std::size_t total) {
    return count == 0 ? 0 : static_cast<int>(std::bit_width(total / count)) - 1;
}

inline void writeRowNumbers(BitWriter& out, const RowNumbers& picked, std::size_t total) {
    out.count(picked.size());
    const int order = gapOrder(picked.size(), total);
    std::size_t next = 0;
    for (const std::size_t row : picked) {
        out.gap(row - next, order);
        next = row + 1;
    }
}

/// Rising, and each below `total`.
inline void readRowNumbers(BitReader& in, RowNumbers& picked, std::size_t total) {
    const std::size_t count = in.countUpTo(total);
    const int order = gapOrder(count, total);
    picked.clear();
    for (std::size_t next = 0; picked.size() < count; ++next) {
        next += in.gap(order);
        if (!in.expect(next < total)) {
            return;
        }
        picked.push_back(next);
    }
}

template <typename Kind>
void writeTable(BitWriter& out, const std::vector<Row<const Kind>>& rows, const TableContext& context) {
    RowNumbers surprises;
    surprises.reserve(rows.size());
    std::size_t columnsOn = 0;
    forEachField<Kind>([&](auto field) {
        const auto cell = cellCoder<Kind>(field, context);
        ++columnsOn;
        surprises.clear();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!cell.isExpected(rows[row])) {
                surprises.push_back(row);
            }
        }
        if (surprises.empty()) {
            return;
        }
        out.count(std::exchange(columnsOn, 0));
        writeRowNumbers(out, surprises, rows.size());
        for (const std::size_t row : surprises) {
            cell.write(out, rows[row]);
        }
    });
    out.count(0);
}

template <typename Kind>
void readTable(BitReader& in, const std::vector<Row<Kind>>& rows, const TableContext& context) {
    RowNumbers surprises;
    std::uint64_t columnsToGo = in.count();
    const auto readColumn = [&](auto field) {
        const auto cell = cellCoder<Kind>(field, context);
        const bool sent = columnsToGo == 1;
        columnsToGo -= columnsToGo > 0 ? 1 : 0;
        surprises.clear();
        if (sent) {
            readRowNumbers(in, surprises, rows.size());
        }
        auto surprise = surprises.begin();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (surprise != surprises.end() && *surprise == row) {
                cell.read(in, rows[row]);
                ++surprise;
            } else {
                cell.fill(in, rows[row]);
            }
        }
        if (sent) {
            columnsToGo = in.count();
        }
    };
    forEachField<Kind>(readColumn, context.format);
    in.expect(columnsToGo == 0);
}

}  // namespace snakeway
