#pragma once

#include <memory>
#include <optional>
#include <string>

#include "replay/replay.hpp"
#include "screens/screen.hpp"

// The ways into a match, from a menu or from the command line.

namespace snakeway {

struct MatchRequest {
    std::string address;
    bool spectate = false;
    std::string password;
    /// A failure to get in ends the program, and a host does not wait in the lobby.
    bool fromCommandLine = false;
    /// Only the first player at this machine takes a seat.
    bool solo = false;
    /// The server, if it is ours. It stops when we leave.
    std::unique_ptr<Hosting> hosting;
};

void joinMatch(Context& context, MatchRequest request);
/// Starts a server and joins it.
void hostMatch(Context& context, std::optional<Mode> soloMode = std::nullopt);
void watchReplay(Context& context, Replay replay);

}  // namespace snakeway
