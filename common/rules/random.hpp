#pragma once

#include <cstdint>

namespace snakeway {

/// SplitMix64. The standard distributions differ between libraries; this gives one sequence everywhere.
/// Draw at most once in an expression: compilers evaluate operands in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    [[nodiscard]] std::uint64_t next() {
        std::uint64_t value = m_state += 0x9E3779B97F4A7C15U;
        value = (value ^ value >> 30U) * 0xBF58476D1CE4E5B9U;
        value = (value ^ value >> 27U) * 0x94D049BB133111EBU;
        return value ^ value >> 31U;
    }

    /// From 0 up to but without `count`; 0 if there is no such number.
    [[nodiscard]] int below(int count) {
        return count <= 0 ? 0 : static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
    }

    /// Both ends included.
    [[nodiscard]] int between(int low, int high) { return low + below(high - low + 1); }

    [[nodiscard]] bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t m_state;
};

}  // namespace snakeway
