#pragma once

#include <cstdint>
#include <string>

#include "protocol/replay/replay.hpp"
#include "protocol/replay/tape.hpp"

namespace snakeway {

/// "FOLDER/auto-2027-01-02-211530-highway-9f3a61c2-5be0c417.swreplay", in local time. No two calls give the
/// same. The last part stands for `owner`.
[[nodiscard]] std::string newRecordingPath(const std::string& folder, const std::string& owner,
                                           const ReplayInfo& info);

/// Removes the oldest of `owner`'s recordings that no server has open, until the rest of them fit in
/// `budget`. Returns the size of those that are left.
std::uint64_t pruneReplays(const std::string& folder, const std::string& owner, std::uint64_t budget);

/// The paths of the recordings in a folder, newest first.
[[nodiscard]] std::vector<std::string> replaysIn(const std::string& folder);

[[nodiscard]] Result<Replay> openReplay(const std::string& path);

/// Writes the tape's match to a new file in `folder`, which no disk budget removes. Returns the path.
[[nodiscard]] Result<std::string> saveReplay(const std::string& folder, const ReplayTape& tape,
                                             const std::string& serverName);

}  // namespace snakeway
