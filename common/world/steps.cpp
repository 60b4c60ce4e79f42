#include "common/world/steps.hpp"

#include <utility>

namespace snakeway {

void Steps::pushNewest(Direction step) {
    pushOldest(Direction::Up);
    auto carry = static_cast<std::uint64_t>(step);
    for (std::uint64_t& word : m_words) {
        carry = std::exchange(word, word << 2U | carry) >> 62U;
    }
}

void Steps::pushOldest(Direction step) {
    if (m_size % kPerWord == 0) {
        m_words.push_back(0);
    }
    m_words.back() |= static_cast<std::uint64_t>(step) << (m_size % kPerWord * 2);
    ++m_size;
}

void Steps::truncate(int count) {
    assert(count >= 0);
    if (count >= m_size) {
        return;
    }
    m_size = count;
    m_words.resize(static_cast<std::size_t>((count + kPerWord - 1) / kPerWord));
    if (count % kPerWord != 0) {
        m_words.back() &= (std::uint64_t{1} << (count % kPerWord * 2)) - 1;
    }
}

}  // namespace snakeway
