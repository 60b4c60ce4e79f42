#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/bots/bots.hpp"
#include "common/match/referee.hpp"

namespace snakeway {

/// Says what one seat does on the tick after a world.
using Driver = std::function<Input(const World&, PlayerId)>;

[[nodiscard]] Driver botDriver(BotLevel level, std::uint64_t seed);

/// Turns, steers and boosts at random, a few times a second.
[[nodiscard]] Driver recklessDriver(std::uint64_t seed);

/// Ids from 1, with names that sort in the same order.
[[nodiscard]] std::vector<Player> numberedPlayers(int count);

/// A match with no server around it, already in play.
struct HeadlessMatch {
    HeadlessMatch(Mode mode, std::vector<Player> players, const GameSettings& settings = {},
                  std::uint64_t seed = 1);

    /// One tick; with no driver, every seat holds what it held.
    void step(const Driver& driver = {});
    void playOut(const Driver& driver);
    void join(PlayerId id);
    void leave(PlayerId id);

    [[nodiscard]] bool playing() const { return world.match.phase == Phase::Playing; }
    [[nodiscard]] Player& player(PlayerId id) { return *findById(world.players, id); }

    World world;
    Referee referee;
    /// Those of the last tick.
    std::vector<Event> events;
};

}  // namespace snakeway
