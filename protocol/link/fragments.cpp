#include "protocol/link/fragments.hpp"

#include <algorithm>

#include "protocol/link/sequence.hpp"

namespace snakeway {

std::vector<Bytes> splitSnapshot(Tick tick, ByteView bits) {
    assert(!bits.empty() && bits.size() <= kMaxSnapshotSize);
    std::vector<Bytes> bodies;
    const auto last = static_cast<std::uint8_t>((bits.size() - 1) / kMaxPayload);
    for (std::size_t start = 0; start < bits.size(); start += kMaxPayload) {
        bodies.push_back(
            writeSnapshotPart({.bits = bits.subspan(start, std::min(kMaxPayload, bits.size() - start)),
                               .tick = static_cast<std::uint16_t>(tick.count()),
                               .index = static_cast<std::uint8_t>(bodies.size()),
                               .last = last}));
    }
    return bodies;
}

std::optional<Bytes> Reassembler::add(const SnapshotPart& part, Tick near) {
    constexpr std::size_t kMostPartials = 8;
    if (part.last == 0) {
        return Bytes(part.bits.begin(), part.bits.end());
    }
    const Tick tick{expandSequence(part.tick, near.count())};
    const std::size_t count = part.last + 1U;
    auto partial = std::ranges::find_if(
        m_partials, [&](const Partial& known) { return known.tick == tick && known.parts.size() == count; });
    if (partial == m_partials.end()) {
        if (m_partials.size() == kMostPartials) {
            m_partials.erase(m_partials.begin());
        }
        partial = m_partials.insert(m_partials.end(), {tick, std::vector<Bytes>(count)});
    }
    partial->parts[part.index].assign(part.bits.begin(), part.bits.end());
    if (std::ranges::any_of(partial->parts, [](const Bytes& piece) { return piece.empty(); })) {
        return std::nullopt;
    }
    Bytes whole;
    for (const Bytes& piece : partial->parts) {
        whole.insert(whole.end(), piece.begin(), piece.end());
    }
    m_partials.erase(partial);
    return whole;
}

}  // namespace snakeway
