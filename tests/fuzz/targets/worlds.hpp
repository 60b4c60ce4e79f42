#pragma once

#include <vector>

#include "protocol/codec/snapshot.hpp"
#include "tests/fuzz/targets/script.hpp"

namespace snakeway::fuzz {

/// A few ticks from the middle of a real match of the mode with this index, taken modulo their number.
[[nodiscard]] const std::vector<Snapshot>& sampleMatch(std::uint64_t mode);

/// Changes one thing to any value that the codec lets through. A checksum stops random bytes, but not
/// a server that is broken in earnest.
void distort(Snapshot& snapshot, Script& script);

/// Inputs that pick each mode and distort it a little.
[[nodiscard]] std::vector<Bytes> distortionSeeds();

/// Does with a world what the command-line client and the results screen do.
void narrate(const World& world, std::span<const Event> events);

}  // namespace snakeway::fuzz
