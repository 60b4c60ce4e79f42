#pragma once

#include <string>
#include <vector>

#include "common/world/world.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"

namespace snakeway {

/// One connection: a spectator, or up to four players.
struct ClientStatus {
    /// Never reused while the server runs.
    int id = 0;
    Endpoint address;
    PlayerKey key{};
    std::string name;
    /// Empty for a spectator.
    std::vector<PlayerId> seats;
    bool muted = false;
    /// As the client measures them.
    Time ping{};
    int lossPercent = 0;
    /// The connection is gone, and its seats are kept for it.
    bool held = false;
    /// For the host's screens: its address in writing, and whether it is the hosting player's own.
    std::string addressText;
    bool own = false;
};

}  // namespace snakeway
