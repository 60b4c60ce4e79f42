#pragma once

#include <cstdint>
#include <string>

#include "common/world/world.hpp"
#include "protocol/link/version.hpp"
#include "protocol/text/text.hpp"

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

struct FoundServer {
    /// The same for as long as the server runs, so a menu can keep its selection on it.
    std::uint64_t id = 0;
    /// What to join: "192.168.1.20:47800".
    std::string address;
    /// Its texts are clean.
    ServerCard card;

    bool operator==(const FoundServer&) const = default;
};

}  // namespace snakeway
