#include "common/rules/lifecycle.hpp"

#include "common/rules/placement.hpp"

namespace snakeway {
namespace {

/// The ghosts that have been ghosts for at least `age`.
std::vector<PlayerId> ghostsAged(const World& world, Tick age) {
    std::vector<PlayerId> ids;
    const auto collect = [&](const auto& list) {
        for (const auto& entity : list) {
            if (entity.ghost && world.clock - entity.bornAt >= age) {
                ids.push_back(entity.id);
            }
        }
    };
    collect(world.trails);
    collect(world.movers);
    return ids;
}

void moveClear(const Play& play, PlayerId player) {
    const Trail* before = findById(play.world.trails, player);
    const std::int32_t earned =
        before != nullptr ? before->length + before->growth - play.hidden.spawn.snakeLength : 0;
    despawn(play, player);
    Placement(play).place(player, play.historyOf(player).lastSeen, false);
    if (Trail* after = findById(play.world.trails, player)) {
        after->growth = std::max(earned, 0);
    }
}

}  // namespace

bool onField(const World& world, PlayerId player) {
    return findById(world.trails, player) != nullptr || findById(world.movers, player) != nullptr;
}

void despawn(const Play& play, PlayerId player) {
    PlayerHistory& history = play.historyOf(player);
    if (const Trail* trail = findById(play.world.trails, player)) {
        history = {.lastLife = trail->life, .lastSeen = centreOf(trail->head)};
        eraseById(play.world.trails, player);
    } else if (const Mover* mover = findById(play.world.movers, player)) {
        history = {.lastLife = mover->life, .lastSeen = mover->position};
        eraseById(play.world.movers, player);
    }
}

void kill(const Play& play, const Death& death) {
    assert(onField(play.world, death.victim) && !play.player(death.victim).out);
    despawn(play, death.victim);
    Player& player = play.player(death.victim);
    // Also set for a player who is out: the standings read from it who lasted longest.
    player.respawnAt = play.world.clock + kRespawnDelay;
    if (play.world.match.lives > 0) {
        player.out = --player.lives == 0;
    }
    play.report({.kind = EventKind::Death,
                 .player = death.victim,
                 .other = death.blame,
                 .cause = death.cause,
                 .position = play.historyOf(death.victim).lastSeen});
}

void respawn(const Play& play) {
    const World& world = play.world;
    const std::vector<PlayerId> due = playersByName(world, [&](const Player& player) {
        return player.respawnAt != Tick{} && player.respawnAt <= world.clock && !player.out;
    });
    if (due.empty()) {
        return;
    }
    Placement placement(play);
    for (const PlayerId id : due) {
        // Coming back in the same lane spares the camera a jump.
        const Vec wish = play.hidden.spawn.inARow
                             ? Vec{play.historyOf(id).lastSeen.x, startingRow(world.arena)}
                             : randomPoint(play, {});
        placement.place(id, wish, true);
        play.player(id).respawnAt = {};
    }
}

void settleGhosts(const Play& play) {
    const std::vector<PlayerId> due = ghostsAged(play.world, kGhostTime);
    if (due.empty()) {
        return;
    }
    const Placement placement(play);
    for (const PlayerId id : due) {
        if (placement.isClear(id)) {
            Trail* trail = findById(play.world.trails, id);
            (trail != nullptr ? trail->ghost : getById(play.world.movers, id).ghost) = false;
        }
    }
    const std::vector<PlayerId> overdue = ghostsAged(play.world, kGhostLimit);
    const auto isOverdue = [&](const Player& player) { return std::ranges::count(overdue, player.id) > 0; };
    for (const PlayerId id : playersByName(play.world, isOverdue)) {
        moveClear(play, id);
    }
}

}  // namespace snakeway
