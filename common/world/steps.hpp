#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/world/units.hpp"

namespace snakeway {

/// The steps that a snake took, newest first, at two bits each.
class Steps {
public:
    [[nodiscard]] int size() const { return m_size; }

    [[nodiscard]] Direction operator[](int index) const {
        assert(index >= 0 && index < m_size);
        const std::uint64_t word = m_words[static_cast<std::size_t>(index / kPerWord)];
        return static_cast<Direction>((word >> (index % kPerWord * 2)) & 3U);
    }

    void pushNewest(Direction step);
    void pushOldest(Direction step);

    /// Forgets the oldest steps beyond `count`.
    void truncate(int count);

    /// The packed form; bits past the last step are zero.
    [[nodiscard]] std::span<const std::uint64_t> words() const { return m_words; }

    bool operator==(const Steps&) const = default;

private:
    static constexpr int kPerWord = 32;

    std::vector<std::uint64_t> m_words;
    int m_size = 0;
};

}  // namespace snakeway
