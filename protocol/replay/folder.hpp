#pragma once

#include <cstdint>
#include <string>

#include "replay/replay.hpp"

namespace snakeway {

/// A file's name says who may remove it.
enum class ReplayOrigin : std::uint8_t { Automatic, Saved };

/// "FOLDER/auto-2027-01-02-211530-highway-9f3a61c2.swreplay", in local time. No two calls give the same.
[[nodiscard]] std::string newReplayPath(const std::string& folder, ReplayOrigin origin,
                                        const ReplayInfo& info);

/// Removes the oldest automatic recordings that no server has open, until all of them together fit in
/// `budget`. Returns the size of those that are left.
std::uint64_t pruneReplays(const std::string& folder, std::uint64_t budget);

}  // namespace snakeway
