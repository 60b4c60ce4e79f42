#pragma once

#include <utility>
#include <vector>

#include "protocol/replay/replay.hpp"
#include "tests/protocol/io/bot_match.hpp"

namespace snakeway::testing {

using Frames = std::vector<std::pair<World, std::vector<Event>>>;

inline Frames framesOf(const BotMatch& match) {
    Frames frames;
    match.play([&](const World& world, std::span<const Event> events) {
        frames.emplace_back(world, std::vector(events.begin(), events.end()));
    });
    return frames;
}

inline Frames framesOf(Replay& replay) {
    Frames frames;
    replay.playThrough([&](const World& world, std::span<const Event> events) {
        frames.emplace_back(world, std::vector(events.begin(), events.end()));
        return true;
    });
    return frames;
}

void feed(auto& sink, const Frames& frames, auto... date) {
    for (const auto& [world, events] : frames) {
        sink.record(world, events, date...);
    }
}

}  // namespace snakeway::testing
