#pragma once

#include <string>
#include <type_traits>
#include <utility>

#include "protocol/codec/bits.hpp"
#include "protocol/codec/extrapolation.hpp"
#include "protocol/text/text.hpp"

// One field of one entity. Each cell type says whether the value is as expected, fills in the
// expected value, and writes or reads one that is not.

namespace snakeway {

/// What the cells of one table share.
struct TableContext {
    /// As far as it has been coded.
    const World& world;
    Elapsed elapsed;
    /// Times that change are near this one, and are sent relative to it.
    Tick present{};
    Format format = kFormat;
};

/// An entity, and what it is compared with.
template <typename Kind>
struct Row {
    using Plain = std::remove_const_t<Kind>;

    Kind* now = nullptr;
    /// Its state in the baseline. A new entity has the row above instead.
    const Plain* reference = nullptr;
    bool isNew = false;
};

template <typename AnyField, typename Value>
struct CellCoder {
    AnyField field;
    const TableContext& context;

    [[nodiscard]] std::int64_t expected(const auto& row) const {
        return row.isNew ? guessNew(field, *row.reference, std::as_const(*row.now), context.world)
                         : guess(field, *row.reference, std::as_const(*row.now), context.elapsed);
    }

    [[nodiscard]] std::int64_t origin(const auto& row) const {
        return std::is_same_v<Value, Tick> ? context.present.count() : expected(row);
    }

    [[nodiscard]] bool mayStop(const auto& row) const { return field.range.oftenStops && expected(row) != 0; }

    [[nodiscard]] bool isExpected(const auto& row) const {
        return toNumber(field.of(*row.now)) == expected(row);
    }

    void fill(BitReader& in, const auto& row) const { store(in, row, expected(row)); }

    void write(BitWriter& out, const auto& row) const {
        if constexpr (!std::is_same_v<Value, bool>) {
            const std::int64_t number = toNumber(field.of(*row.now));
            if (mayStop(row)) {
                out.flag(number == 0);
            }
            if (!mayStop(row) || number != 0) {
                out.difference(number - origin(row));
            }
        }
    }

    void read(BitReader& in, const auto& row) const {
        if constexpr (std::is_same_v<Value, bool>) {
            store(in, row, 1 - expected(row));
        } else {
            store(in, row, mayStop(row) && in.flag() ? 0 : origin(row) + in.difference());
        }
    }

    void store(BitReader& in, const auto& row, std::int64_t number) const {
        if (in.expect(number >= field.range.min && number <= field.range.max)) {
            field.of(*row.now) = static_cast<Value>(number);
        }
    }
};

template <typename AnyField>
struct CellCoder<AnyField, std::string> {
    AnyField field;
    const TableContext& context;

    [[nodiscard]] bool isExpected(const auto& row) const {
        return field.of(*row.now) == field.of(*row.reference);
    }

    void fill(BitReader& /*in*/, const auto& row) const { field.of(*row.now) = field.of(*row.reference); }

    void write(BitWriter& out, const auto& row) const {
        out.count(field.of(*row.now).size());
        for (const char byte : field.of(*row.now)) {
            out.bits(static_cast<unsigned char>(byte), 8);
        }
    }

    void read(BitReader& in, const auto& row) const {
        std::string& text = field.of(*row.now);
        text.resize(in.countUpTo(static_cast<std::size_t>(field.range.max)));
        for (char& byte : text) {
            byte = static_cast<char>(in.bits(8));
        }
        in.expect(isPlainText(text));
    }
};

/// A snake's steps go as some new ones in front of what is kept of the baseline's.
template <typename AnyField>
struct CellCoder<AnyField, Steps> {
    AnyField field;
    const TableContext& context;

    [[nodiscard]] bool isExpected(const auto& row) const {
        if (row.isNew) {
            return row.now->steps.size() == 0;
        }
        // Most ticks have no step, and need no copy.
        return newSteps(*row.reference, *row.now) == 0
                   ? row.now->steps == row.reference->steps
                   : row.now->steps == guessSteps(*row.reference, *row.now);
    }

    void fill(BitReader& /*in*/, const auto& row) const {
        row.now->steps = row.isNew ? Steps{} : guessSteps(*row.reference, *row.now);
    }

    /// The baseline's steps behind the first `fresh` of `newest`, cut to `size`.
    [[nodiscard]] static Steps continued(Steps steps, const Steps& newest, int fresh, int size) {
        for (int step = fresh - 1; step >= 0; --step) {
            steps.pushNewest(newest[step]);
        }
        steps.truncate(size);
        return steps;
    }

    void write(BitWriter& out, const auto& row) const {
        const Steps& steps = row.now->steps;
        const Steps& old = row.reference->steps;
        const int fresh = std::min(newSteps(*row.reference, *row.now), steps.size());
        const bool continues = !row.isNew && continued(old, steps, fresh, steps.size()) == steps;
        out.flag(continues);
        out.difference(steps.size() - (continues ? old.size() : 0));
        for (int step = 0; step < (continues ? fresh : steps.size()); ++step) {
            out.bits(static_cast<std::uint64_t>(steps[step]), 2);
        }
    }

    void read(BitReader& in, const auto& row) const {
        const Steps& old = row.reference->steps;
        const bool continues = in.flag();
        const std::int64_t claimed = in.difference() + (continues ? old.size() : 0);
        if (!in.expect(claimed >= 0 && claimed <= field.range.max && !(continues && row.isNew))) {
            return;
        }
        const auto size = static_cast<int>(claimed);
        const int sent = continues ? std::min(newSteps(*row.reference, *row.now), size) : size;
        Steps newest;
        while (newest.size() < sent && in.ok()) {
            newest.pushOldest(static_cast<Direction>(in.bits(2)));
        }
        row.now->steps = continues ? continued(old, newest, newest.size(), size) : std::move(newest);
    }
};

template <typename Kind, typename AnyField>
[[nodiscard]] auto cellCoder(AnyField field, const TableContext& context) {
    using Value = std::remove_cvref_t<decltype(field.of(std::declval<Kind&>()))>;
    return CellCoder<AnyField, Value>{field, context};
}

}  // namespace snakeway
