#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

#include "common/world/entities.hpp"

namespace snakeway {

/// An index into the table in modes/modes.hpp. Nothing outside common/ names one of these.
enum class Mode : std::uint8_t { Snake, Racer, Hunt, Highway };
inline constexpr int kModeCount = 4;

enum class Phase : std::uint8_t { Lobby, Countdown, Playing, Results };

/// What the arena is drawn as. No rule, movement or bot reads it.
enum class Ground : std::uint8_t { Board, Road, Field };

/// What a player plays as. A snake is a Trail, and the others are Movers.
enum class Species : std::uint8_t { Snake, Car, Hero };

/// The picture that stands for a species.
[[nodiscard]] constexpr Look lookOf(Species species) {
    return species == Species::Snake ? Look::Snake : species == Species::Car ? Look::Car : Look::Hero;
}

/// A player's bests, over a match or a whole cup; awards are drawn from them.
struct Feats {
    std::int32_t longestSnake = 0;
    /// The narrowest gap to traffic, or 0 if there was no near miss.
    Fixed closestMiss = 0;
    std::int32_t bites = 0;

    bool operator==(const Feats&) const = default;
};

struct Player {
    PlayerId id = kNobody;
    std::string name;
    bool bot = false;
    /// A person whose link is down: a bot drives, and the seat is held.
    bool away = false;
    bool ready = false;
    bool voted = false;
    Mode vote = Mode::Snake;
    /// In this heat, also while dead.
    Species species = Species::Snake;
    std::int32_t score = 0;
    /// How far the player has come, where the match is a race.
    Gauge distance;
    /// Lives left, where the match limits them.
    std::int32_t lives = 0;
    /// Has no lives left, or came too late to be given any.
    bool out = false;
    /// While dead, the clock at which the player returns.
    Tick respawnAt{};
    /// The final place, from 1, once the match is over. Equals share one.
    std::int32_t place = 0;
    std::int32_t cupPoints = 0;
    Feats feats;
    /// Has only a controller, and steers by a spectator's screen.
    bool sharedScreen = false;

    bool operator==(const Player&) const = default;
};

struct Arena {
    Ground ground = Ground::Board;
    Vec size;
    /// How much of it a player sees at once, whatever the window's size.
    Vec view;
    /// The length of the unit that people and scripts count in: kCellSize or kUnit.
    Fixed unit = kCellSize;
    /// How fast the ground runs down the screen.
    Fixed scroll = 0;
    bool wrap = false;

    bool operator==(const Arena&) const = default;
};

/// How players move. It is data so that prediction never asks which mode is running.
struct Handling {
    /// The time between snakes' steps. They all step together, next on `lastBeat + beat`.
    Tick beat{7};
    Tick lastBeat{};
    /// A snake may boost while it is longer than this; 0 for never.
    std::int32_t boostFloor = 0;
    /// A snake's cells beyond this many are cargo, which can be cut off; 0 where snakes carry none.
    std::int32_t bareLength = 0;
    Fixed topSpeed = 0;
    Fixed boostSpeed = 0;
    Fixed acceleration = 0;
    std::int32_t boostDrain = 0;
    std::int32_t boostRecharge = 0;

    bool operator==(const Handling&) const = default;
};

struct MatchState {
    /// Counts the matches that a server has started.
    std::int32_t number = 0;
    /// In the lobby, the mode that would start now.
    Mode mode = Mode::Highway;
    Phase phase = Phase::Lobby;
    /// On World::tick, the end of a lobby, countdown or results phase; 0 while nothing will end it.
    Tick phaseEndsAt{};
    /// On World::clock, the end of this heat; 0 for no clock.
    Tick playEndsAt{};
    bool paused = false;
    bool solo = false;
    /// Each player's lives at the start; 0 for unlimited.
    std::int32_t lives = 0;
    /// A match is played in `heats` parts, such as the halves of highway.
    std::int32_t heat = 1;
    std::int32_t heats = 1;
    /// From 1; both are 0 outside a cup. In the lobby the round is the next, or 0 before the first.
    std::int32_t cupRound = 0;
    std::int32_t cupRounds = 0;
    /// How many people want a seat, as far as the host's limit allows.
    std::int32_t crowd = 0;
    /// Only the host starts the next match.
    bool held = false;
    /// There is no vote.
    bool modeLocked = false;

    bool operator==(const MatchState&) const = default;
};

/// Everything that a client can see, as a plain value of integers. Each list is sorted by id.
/// A player with neither a trail nor a mover is dead.
struct World {
    /// The server's time, which never goes back or stops.
    Tick tick{};
    /// Time played in this match: it stands still outside play and during a pause.
    Tick clock{};
    MatchState match;
    Arena arena;
    Handling handling;
    std::vector<Wall> walls;
    std::vector<Player> players;
    std::vector<Trail> trails;
    std::vector<Mover> movers;
    std::vector<Scheduled> scheduled;
    std::vector<Item> items;
    /// People with cup points and no seat. Only their names, points and feats are set.
    std::vector<Player> absentees;

    bool operator==(const World&) const = default;
};

/// The entry of a world's list with this id, or null.
template <typename List>
[[nodiscard]] auto* findById(List& list, EntityId id) {
    const auto found = std::lower_bound(list.begin(), list.end(), id,
                                        [](const auto& entry, EntityId wanted) { return entry.id < wanted; });
    return found != list.end() && found->id == id ? &*found : nullptr;
}

/// The entry that must be there.
template <typename List>
[[nodiscard]] auto& getById(List& list, EntityId id) {
    auto* found = findById(list, id);
    assert(found != nullptr);
    return *found;
}

/// A player or an absentee, who must be there.
[[nodiscard]] inline const Player& entrantOf(const World& world, PlayerId id) {
    const Player* player = findById(world.players, id);
    return player != nullptr ? *player : getById(world.absentees, id);
}

/// Adds to a world's list, keeping it sorted.
template <typename Entity>
Entity& insertById(std::vector<Entity>& list, Entity entity) {
    const auto place = std::lower_bound(list.begin(), list.end(), entity.id,
                                        [](const Entity& entry, EntityId id) { return entry.id < id; });
    assert(place == list.end() || place->id != entity.id);
    return *list.insert(place, std::move(entity));
}

template <typename Entity>
void eraseById(std::vector<Entity>& list, EntityId id) {
    std::erase_if(list, [id](const Entity& entry) { return entry.id == id; });
}

}  // namespace snakeway
