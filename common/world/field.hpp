#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "common/world/units.hpp"

namespace snakeway {

/// The version of the tables in fields.hpp that a snapshot or a replay was written with.
using Format = std::uint32_t;

/// What this program writes. It reads every format from 1 up to this; docs/replays.md says when to raise it.
inline constexpr Format kFormat = 2;

/// What a decoder accepts; for a name or steps it bounds the size. A later release may only widen it.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
    /// About every other change is to zero, so the codec has a one-bit code for that. It never changes.
    bool oftenStops = false;
};

/// One column of a snapshot, named by the chain of members and array indices that leads to it.
template <auto First, auto... Rest>
struct Field {
    /// An enumeration needs none: forEachField takes it from kEnumerations.
    Range range;
    Format since = 1;
    /// What the codec expects where it has nothing to compare with, and the value in formats before `since`.
    /// It never changes, whatever the struct's initialiser becomes.
    std::int64_t blank = 0;
    /// For a Gauge's value: the codec expects it to rise no further. It never changes.
    std::int64_t full = 0;

    [[nodiscard]] static constexpr auto& of(auto& owner) {
        if constexpr (sizeof...(Rest) > 0) {
            return Field<Rest...>::of(Field<First>::of(owner));
        } else if constexpr (std::is_integral_v<decltype(First)>) {
            return owner[std::size_t{First}];
        } else {
            return owner.*First;
        }
    }
};

/// A field's value as a number, be it an integer, a flag, an enumeration or a Tick.
template <typename Value>
[[nodiscard]] constexpr std::int64_t toNumber(Value value) {
    if constexpr (std::is_same_v<Value, Tick>) {
        return value.count();
    } else {
        return static_cast<std::int64_t>(value);
    }
}

/// Whether an enumerator has this value. GCC and Clang print any other value as a cast: "(Look)12".
template <auto Value>
[[nodiscard]] constexpr bool isEnumerator() {
    const std::string_view signature = __PRETTY_FUNCTION__;
    return signature.find("Value = (") == std::string_view::npos;
}

}  // namespace snakeway
