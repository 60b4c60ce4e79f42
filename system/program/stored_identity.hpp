#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/link/identity.hpp"
#include "system/program/slot.hpp"

namespace snakeway {

/// Who this copy of the program is. Keep it for as long as the program runs: its slot is what makes
/// a second copy, run from the same folder, another player.
struct StoredIdentity {
    Identity identity;
    /// Not fatal: the key is damaged or cannot be stored, so this identity lasts for this run only.
    std::optional<Problem> problem;
    std::unique_ptr<Slot> slot;
};

/// What a program was started as. Each kind has slots of its own.
struct Role {
    /// Windows share the folder's key, and so its bans. A bot has a key of its own, made from that one.
    bool bot = false;
    bool watches = false;
    /// Its --name, if it has one.
    std::string name;
};

/// Reads the key in `dataFolder`, or makes it on the first launch.
[[nodiscard]] StoredIdentity loadIdentity(const std::string& dataFolder, const Role& role = {});

}  // namespace snakeway
