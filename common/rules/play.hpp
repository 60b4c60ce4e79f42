#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "common/rules/grid.hpp"
#include "common/rules/random.hpp"
#include "common/world/event.hpp"

namespace snakeway {

/// How a mode puts players on the field.
struct SpawnPlan {
    /// 0 in a mode that has no snakes.
    std::int32_t snakeLength = 0;
    std::int32_t snakeGrowth = 0;
    /// A snake faces the longest free run, and of equal ones the earliest here.
    std::array<Direction, 4> headings{Direction::Right, Direction::Left, Direction::Up, Direction::Down};
    /// What a player who is not a snake starts as.
    Mover mover;
    /// Players start side by side on `startingRow`, and come back to it in the lane that they left.
    /// Otherwise they start spread over the arena, and come back anywhere.
    bool inARow = false;
    /// When spread, each starts this percentage of their share of the width left of its middle.
    int leftOfCentre = 0;
};

/// What the referee remembers about one player.
struct PlayerHistory {
    std::int32_t lastLife = 0;
    Vec lastSeen;
    /// Who is to blame if the player is wrecked before `shovedUntil`.
    PlayerId shovedBy = kNobody;
    Tick shovedUntil{};
    std::int32_t streak = 0;
    Tick streakEndsAt{};
    /// Traffic that has already counted as a near miss.
    std::vector<EntityId> nearMissed;
};

/// The part of a match that clients never see.
struct HiddenState {
    Random random;
    SpawnPlan spawn;
    /// By player id.
    std::vector<PlayerHistory> histories = std::vector<PlayerHistory>(kFirstMonsterId);
    EntityId lastItem = 0;
    EntityId lastScheduled = 0;
    /// Scratch space: call `survey` to fill it before reading.
    Grid grid;
};

/// Everything that a rule may touch.
struct Play {
    World& world;
    HiddenState& hidden;
    std::vector<Event>& events;

    [[nodiscard]] Player& player(PlayerId id) const { return getById(world.players, id); }
    [[nodiscard]] PlayerHistory& historyOf(PlayerId id) const {
        assert(id > kNobody && id < kFirstMonsterId);
        return hidden.histories[static_cast<std::size_t>(id)];
    }

    void report(Event event) const;
    void addItem(Item item) const;
    void addScheduled(Scheduled entity) const;
};

/// The players who pass `test`, by name. Whatever draws random numbers for several players goes in
/// this order, so that ids decide nothing.
[[nodiscard]] std::vector<PlayerId> playersByName(const World& world, auto&& test) {
    std::vector<PlayerId> ids;
    for (const Player& player : world.players) {
        if (test(player)) {
            ids.push_back(player.id);
        }
    }
    std::ranges::sort(ids, {}, [&](PlayerId id) {
        return std::pair{std::string_view{getById(world.players, id).name}, id};
    });
    return ids;
}

[[nodiscard]] std::vector<PlayerId> playersByName(const World& world);

}  // namespace snakeway
