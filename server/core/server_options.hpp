#pragma once

#include <cstdint>
#include <string>

#include "common/bots/bots.hpp"
#include "common/modes/modes.hpp"
#include "common/rules/game_settings.hpp"

namespace snakeway {

struct ServerOptions {
    std::string name = "Snakeway";
    /// Empty for an open server.
    std::string password;
    Mode mode = kDefaultMode;
    /// Plays every mode in turn, for points, instead of `mode`.
    bool cup = false;
    std::uint64_t seed = 0;
    /// Bots fill the match up to this many players.
    int bots = 4;
    BotLevel botLevel = BotLevel::Normal;
    /// 0 for the mode's limit, which also caps any other value.
    int maxPlayers = 0;
    int maxSpectators = 768;
    /// No lobby: a match starts as soon as anyone is connected.
    bool autoStart = false;
    /// The classic game for one: no lobby, and the mode decides bots, lives and the clock.
    bool solo = false;
    bool chat = true;
    /// Whether players' votes can choose another mode.
    bool votes = true;
    /// No match starts until the host starts it.
    bool holdLobby = false;
    /// From the end of a match to whatever follows it; nothing for the usual time.
    std::optional<std::int64_t> breakSeconds;
    GameSettings game;
};

}  // namespace snakeway
