#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "common/bots/bots.hpp"
#include "common/match/phases.hpp"
#include "common/match/referee.hpp"
#include "common/world/motion.hpp"

namespace snakeway::testing {

struct BotMatch {
    Mode mode = Mode::Highway;
    int players = 4;
    int seconds = 5;
    int number = 1;
    Tick startsAt{1000};

    /// Calls `ticked` with each world, from the first of play to the first of the results.
    void play(const std::function<void(const World&, std::span<const Event>)>& ticked) const {
        World world{.tick = startsAt, .match = {.number = number}};
        for (PlayerId id = 1; id <= players; ++id) {
            world.players.push_back({.id = id, .name = "Bot " + std::to_string(id), .bot = true});
        }
        Referee referee(world, mode, {.seconds = seconds}, number);
        Bots bots(number);
        world.match.phase = Phase::Playing;
        std::vector<Event> events;
        while (world.match.phase != Phase::Results) {
            for (PlayerId id = 1; id <= players; ++id) {
                applyInput(world, id, bots.drive(world, id, BotLevel::Normal));
            }
            events.clear();
            stepMatch(world, referee, events);
            ticked(world, events);
        }
    }
};

}  // namespace snakeway::testing
