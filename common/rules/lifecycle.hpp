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

/// Takes a player off the field, noting where, at no cost to the player.
void lift(const Play& play, PlayerId player);

/// Takes a player off the field, and a life with it.
void kill(const Play& play, const Death& death);

/// Brings back, as ghosts, the dead whose time has come.
void respawn(const Play& play);

/// Turns solid the ghosts that are due and clear, and moves clear those that are overdue.
void settleGhosts(const Play& play);

}  // namespace snakeway
