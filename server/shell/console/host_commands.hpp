#pragma once

#include <functional>

#include "protocol/hosting/hosting.hpp"
#include "server/core/server.hpp"
#include "server/shell/loop/pacing.hpp"
#include "server/shell/settings/server_settings.hpp"
#include "server/shell/storage/archive.hpp"

namespace snakeway {

/// What the host's commands act on. The caller keeps the loop out while one runs.
struct Console {
    Server& server;
    ServerSettings& settings;
    Archive& archive;
    /// What the game's socket is bound to.
    Endpoint address;
    /// The player who hosts from the game.
    std::optional<PlayerKey> owner;
    std::function<TickSummary()> ticks;
    std::function<void(std::string_view farewell)> quit;
    /// Lets the loop in during work that may wait for a disk, and that touches nothing here.
    std::function<void(const std::function<void()>& work)> whileTicking;
    /// Set by a command that changed the archive, so that its answer waits for the disk.
    bool stored = false;
};

/// Checks and carries out a command, whether it was typed or came from a button.
HostReply perform(Console& console, const HostCommand& command);

/// The WHY of a command, cleaned.
[[nodiscard]] Result<std::string> reasonIn(std::string_view typed);

}  // namespace snakeway
