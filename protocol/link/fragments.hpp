#pragma once

#include <optional>
#include <vector>

#include "protocol/link/packets.hpp"

namespace snakeway {

inline constexpr std::size_t kMaxSnapshotSize = 256 * kMaxPayload;

/// The bodies of the packets that carry a snapshot of at most kMaxSnapshotSize; mostly just one.
[[nodiscard]] std::vector<Bytes> splitSnapshot(Tick tick, ByteView bits);

/// Puts snapshots together from parts that come in any order, and more than once.
class Reassembler {
public:
    /// The whole snapshot, when this part completes it. `near` is the newest tick known.
    [[nodiscard]] std::optional<Bytes> add(const SnapshotPart& part, Tick near);

private:
    struct Partial {
        Tick tick{};
        std::vector<Bytes> parts;
    };

    /// Oldest first.
    std::vector<Partial> m_partials;
};

}  // namespace snakeway
