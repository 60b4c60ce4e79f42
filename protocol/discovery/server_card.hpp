#pragma once

#include <cstdint>
#include <string>

#include "link/text.hpp"
#include "link/version.hpp"
#include "world/world.hpp"

namespace snakeway {

/// What a server says about itself to anyone who asks.
struct ServerCard {
    std::string name;
    /// As typed in settings: "highway", or "cup". It is text so that another version's modes can be shown.
    std::string mode;
    Phase phase = Phase::Lobby;
    /// People in seats. Bots give theirs up, so they do not count.
    int players = 0;
    int maxPlayers = 0;
    int spectators = 0;
    bool needsPassword = false;
    std::uint16_t protocol = kProtocolVersion;
    std::string version{programVersion()};

    [[nodiscard]] bool compatible() const { return protocol == kProtocolVersion; }

    bool operator==(const ServerCard&) const = default;
};

}  // namespace snakeway
