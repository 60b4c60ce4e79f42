#pragma once

#include "common/rules/play.hpp"

// Death, respawn, ghosts and lives, which are the same in every mode.

namespace snakeway {

inline constexpr Tick kRespawnDelay = std::chrono::seconds{2};
inline constexpr Tick kGhostTime = std::chrono::seconds{2};
inline constexpr Tick kGhostLimit = std::chrono::seconds{4};

struct Death {
    PlayerId victim = kNobody;
    DeathCause cause = DeathCause::None;
    PlayerId blame = kNobody;
};

[[nodiscard]] inline bool isListed(const std::vector<Death>& deaths, PlayerId player) {
    return std::ranges::count(deaths, player, &Death::victim) > 0;
}

[[nodiscard]] bool onField(const World& world, PlayerId player);

/// Removes a player's snake or mover and remembers where it was. It costs no life.
void despawn(const Play& play, PlayerId player);

/// Despawns a player, takes a life, and schedules the respawn.
void kill(const Play& play, const Death& death);

/// Brings back, as ghosts, the dead whose time has come.
void respawn(const Play& play);

/// After kGhostTime a ghost turns solid once it overlaps nothing. At kGhostLimit it is moved to a free spot.
void settleGhosts(const Play& play);

}  // namespace snakeway
