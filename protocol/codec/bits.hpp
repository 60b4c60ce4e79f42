#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "protocol/link/endpoint.hpp"

// Bit streams, least significant bit first. docs/protocol.md defines the three codes.

namespace snakeway {

class BitWriter {
public:
    BitWriter() { m_bytes.reserve(kMaxDatagram / 4); }

    /// The low `count` bits of `value`.
    void bits(std::uint64_t value, int count) {
        assert(count >= 0 && count <= 56);
        m_pending |= (value & ((std::uint64_t{1} << count) - 1)) << m_pendingCount;
        for (m_pendingCount += count; m_pendingCount >= 8; m_pendingCount -= 8) {
            m_bytes.push_back(static_cast<std::uint8_t>(m_pending));
            m_pending >>= 8U;
        }
    }

    void flag(bool value) { bits(value ? 1 : 0, 1); }

    /// Shortest for 0, 1 and 2.
    void count(std::uint64_t value) {
        const int extra = static_cast<int>(std::bit_width(value + 1)) - 1;
        bits(std::uint64_t{1} << extra, extra + 1);
        bits(value + 1, extra);
    }

    /// Shortest for values below 2^`order`.
    void gap(std::uint64_t value, int order) {
        count(value >> order);
        bits(value, order);
    }

    /// Stays short for large values of either sign.
    void difference(std::int64_t value) {
        const auto folded = static_cast<std::uint64_t>(value < 0 ? -2 * value : 2 * value + 1);
        const int extra = static_cast<int>(std::bit_width(folded)) - 1;
        count(static_cast<std::uint64_t>(extra));
        bits(folded, extra);
    }

    [[nodiscard]] Bytes finish() && {
        bits(0, 7);
        return std::move(m_bytes);
    }

private:
    Bytes m_bytes;
    std::uint64_t m_pending = 0;
    int m_pendingCount = 0;
};

/// After a fault every read gives 0, so a caller need only check `ok` before it trusts the result.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : m_bytes(bytes) {}

    [[nodiscard]] bool ok() const { return m_ok; }
    [[nodiscard]] std::size_t bitsLeft() const { return m_bytes.size() * 8 + m_pendingCount; }

    /// Marks the stream as malformed unless `condition` holds.
    bool expect(bool condition) { return m_ok = m_ok && condition; }

    std::uint64_t bits(int count) {
        for (; m_pendingCount < count && expect(!m_bytes.empty()); m_pendingCount += 8) {
            m_pending |= std::uint64_t{m_bytes.front()} << m_pendingCount;
            m_bytes = m_bytes.subspan(1);
        }
        if (!m_ok) {
            return 0;
        }
        const std::uint64_t value = m_pending & ((std::uint64_t{1} << count) - 1);
        m_pending >>= count;
        m_pendingCount -= count;
        return value;
    }

    bool flag() { return bits(1) != 0; }

    std::uint64_t count() {
        int extra = 0;
        while (!flag() && expect(extra < kWidest)) {
            ++extra;
        }
        const std::uint64_t value = (std::uint64_t{1} << extra | bits(extra)) - 1;
        return m_ok ? value : 0;
    }

    /// A `count` that is malformed above `max`.
    std::size_t countUpTo(std::size_t max) {
        const std::uint64_t value = count();
        return expect(value <= max) ? value : 0;
    }

    std::uint64_t gap(int order) {
        const std::uint64_t high = count();
        return high << order | bits(order);
    }

    std::int64_t difference() {
        const auto extra = static_cast<int>(countUpTo(kWidest));
        const auto folded = static_cast<std::int64_t>(std::uint64_t{1} << extra | bits(extra));
        return folded % 2 == 0 ? -folded / 2 : folded / 2;
    }

private:
    static constexpr int kWidest = 46;

    ByteView m_bytes;
    std::uint64_t m_pending = 0;
    int m_pendingCount = 0;
    bool m_ok = true;
};

}  // namespace snakeway
