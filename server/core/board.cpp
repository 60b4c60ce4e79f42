#include "server/core/board.hpp"

#include <fmt/format.h>

#include "common/modes/modes.hpp"
#include "protocol/link/crypto.hpp"

namespace snakeway {
namespace {

/// A host's own arena is known by its walls, not by its file's name.
std::string arenaName(const ArenaMap& map) {
    for (const std::string_view name : builtInArenaNames()) {
        if (builtInArena(name) == map) {
            return std::string(name);
        }
    }
    Bytes cells(map.blocked.begin(), map.blocked.end());
    cells.push_back(static_cast<std::uint8_t>(map.size.x));
    return fmt::format("{:08x}", static_cast<std::uint32_t>(stableHash(cells)));
}

}  // namespace

Board boardFor(Mode mode, const GameSettings& game, bool solo) {
    Board board{mode, solo ? "solo" : "party"};
    if (game.seconds > 0) {
        board.rules += fmt::format(" seconds={}", game.seconds);
    }
    if (game.lives > 0 && infoOf(mode).lethal) {
        board.rules += fmt::format(" lives={}", game.lives);
    }
    if (game.arena && infoOf(mode).takesArena) {
        board.rules += " arena=" + arenaName(*game.arena);
    }
    for (const ModeSwitch& option : modeSwitches()) {
        if (option.mode == mode && game.*option.value) {
            board.rules += fmt::format(" {}", option.key);
        }
    }
    return board;
}

}  // namespace snakeway
