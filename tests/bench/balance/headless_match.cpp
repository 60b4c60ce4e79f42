#include "tests/bench/balance/headless_match.hpp"

#include <map>

#include "common/match/phases.hpp"
#include "common/rules/random.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

Player playerNumbered(PlayerId id) {
    return {.id = id, .name = std::string("P").append(std::to_string(10'000 + id).substr(1))};
}

}  // namespace

Driver botDriver(BotLevel level, std::uint64_t seed) {
    return [level, bots = std::make_shared<Bots>(seed)](const World& world, PlayerId id) {
        return bots->drive(world, id, level);
    };
}

Driver recklessDriver(std::uint64_t seed) {
    return [random = Random(seed), held = std::map<PlayerId, Steering>{}](const World& /*world*/,
                                                                          PlayerId id) mutable {
        Steering& steering = held[id];
        if (!random.chance(4)) {
            return Input{steering};
        }
        const auto key = [&] { return static_cast<std::int8_t>(random.between(-1, 1) * kFullSteer); };
        steering = {key(), key(), random.chance(25)};
        return Input{steering, static_cast<Direction>(random.below(4))};
    };
}

std::vector<Player> numberedPlayers(int count) {
    std::vector<Player> players;
    for (PlayerId id = 1; id <= count; ++id) {
        players.push_back(playerNumbered(id));
    }
    return players;
}

HeadlessMatch::HeadlessMatch(Mode mode, std::vector<Player> players, const GameSettings& settings,
                             std::uint64_t seed)
    : world{.match = {.phase = Phase::Playing}, .players = std::move(players)},
      referee(world, mode, settings, seed) {}

void HeadlessMatch::step(const Driver& driver) {
    if (driver) {
        for (const Player& seat : world.players) {
            applyInput(world, seat.id, driver(world, seat.id));
        }
    }
    events.clear();
    stepMatch(world, referee, events);
}

void HeadlessMatch::playOut(const Driver& driver) {
    while (playing()) {
        step(driver);
    }
}

void HeadlessMatch::join(PlayerId id) {
    insertById(world.players, playerNumbered(id));
    referee.admit(world, id);
}

void HeadlessMatch::leave(PlayerId id) {
    referee.dismiss(world, id);
    eraseById(world.players, id);
}

}  // namespace snakeway
