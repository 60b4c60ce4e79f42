#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/link/identity.hpp"
#include "system/os/file_lock.hpp"

namespace snakeway {

/// Who this copy of the program is. Keep it for as long as the program runs: its lock is what makes
/// a second copy, run from the same folder, another player.
struct StoredIdentity {
    Identity identity;
    /// Not fatal: the key is damaged or cannot be stored, so this identity lasts for this run only.
    std::optional<Problem> problem;
    std::unique_ptr<FileLock> lock;
};

/// Whether the second and later copies from one folder share the first one's key, and so its bans and
/// personal bests. A person's windows do; several bots do not.
enum class Copies : std::uint8_t { ShareAKey, AreStrangers };

/// Reads the key in `dataFolder`, or makes it on the first launch.
[[nodiscard]] StoredIdentity loadIdentity(const std::string& dataFolder, Copies copies = Copies::ShareAKey);

}  // namespace snakeway
