#include "tests/fuzz/targets/worlds.hpp"

#include "client/cli/json_lines.hpp"
#include "common/bots/bots.hpp"
#include "common/match/phases.hpp"
#include "common/match/referee.hpp"
#include "common/match/standings.hpp"
#include "common/world/fields.hpp"
#include "common/world/motion.hpp"
#include "protocol/text/text.hpp"

namespace snakeway::fuzz {
namespace {

std::vector<Snapshot> playSample(Mode mode) {
    constexpr int kWarmUp = 700;
    constexpr int kKept = 8;
    World world;
    for (PlayerId id = 1; id <= 4; ++id) {
        world.players.push_back({.id = id, .name = std::to_string(id)});
    }
    Referee referee(world, mode, {.arena = builtInArena(builtInArenaNames().back()), .huntFlee = true}, 1);
    world.match.phase = Phase::Playing;
    Bots bots(1);
    std::vector<Snapshot> ticks;
    for (int tick = 0; tick < kWarmUp + kKept; ++tick) {
        for (const Player& player : world.players) {
            applyInput(world, player.id, bots.drive(world, player.id, BotLevel::Easy));
        }
        std::vector<Event> events;
        stepMatch(world, referee, events);
        if (tick >= kWarmUp) {
            ticks.push_back({world, events});
        }
    }
    return ticks;
}

void distortValue(std::string& name, Range /*range*/, Script& script) {
    const Bytes bytes = script.chunk(kMaxNameBytes);
    name = cleanText(std::string(bytes.begin(), bytes.end()), kMaxNameCharacters);
}

void distortValue(Steps& steps, Range /*range*/, Script& script) {
    steps.truncate(static_cast<int>(script.number()));
    const auto direction = static_cast<Direction>(script.number() % 4);
    for (std::uint64_t count = script.number(); count > 0; --count) {
        steps.pushOldest(direction);
    }
}

/// From -128 to 127, with a zero byte for 0.
std::int64_t smallNumber(Script& script) {
    return static_cast<std::int64_t>(script.number() ^ 128U) - 128;
}

template <typename Value>
void distortValue(Value& value, Range range, Script& script) {
    const auto span = static_cast<std::uint64_t>(range.max - range.min) + 1;
    std::int64_t number = toNumber(value);
    switch (script.number() % 5) {
    case 0: number += smallNumber(script); break;
    case 1: number = range.min; break;
    case 2: number = range.max; break;
    case 3: number = smallNumber(script); break;
    default: number = range.min + static_cast<std::int64_t>(script.number(6) % span); break;
    }
    value = static_cast<Value>(std::clamp(number, range.min, range.max));
}

template <typename Kind>
void distortField(Kind& entity, Script& script) {
    std::uint64_t column =
        script.number() % std::tuple_size_v<decltype(fieldsOf(std::type_identity<Kind>{}))> + 1;
    forEachField<Kind>([&](auto field) {
        if (column-- == 1) {
            distortValue(field.of(entity), field.range, script);
        }
    });
}

template <typename Kind>
void distortList(std::vector<Kind>& list, Script& script) {
    const std::uint64_t action = script.number() % 8;
    const std::size_t row = list.empty() ? 0 : script.number() % list.size();
    if (list.empty() || action == 0) {
        Kind copy = list.empty() ? Kind{} : list[row];
        distortValue(copy.id, ranges::kCount, script);
        eraseById(list, copy.id);
        insertById(list, copy);
    } else if (action == 1) {
        eraseById(list, list[row].id);
    } else {
        distortField(list[row], script);
    }
}

}  // namespace

const std::vector<Snapshot>& sampleMatch(std::uint64_t mode) {
    static std::array<std::vector<Snapshot>, kModeCount> samples;
    std::vector<Snapshot>& sample = samples.at(mode % kModeCount);
    if (sample.empty()) {
        sample = playSample(static_cast<Mode>(mode % kModeCount));
    }
    return sample;
}

void distort(Snapshot& snapshot, Script& script) {
    const std::uint64_t part = script.number() % 8;
    std::uint64_t index = 2;
    if (part == 0) {
        distortField(snapshot.world, script);
    } else if (part == 1) {
        if (snapshot.events.empty() || script.number() % 4 == 0) {
            snapshot.events.push_back({.tick = snapshot.world.tick, .player = 1, .other = 2});
        }
        distortField(snapshot.events.back(), script);
    }
    forEachList([&](auto list) {
        if (index++ == part) {
            distortList(snapshot.world.*list, script);
        }
    });
}

std::vector<Bytes> distortionSeeds() {
    std::vector<Bytes> seeds;
    for (std::uint8_t mode = 0; mode < kModeCount; ++mode) {
        seeds.push_back({mode, 0, 0, 0, 0, 0, 0, 0, 0});
        seeds.push_back({mode, 3, 1, 1, 0, 1, 3, 2, 0, 7, 0, 5, 0, 1, 0, 0, 0, 0, 0});
    }
    return seeds;
}

void narrate(const World& world, std::span<const Event> events) {
    std::string lines;
    cli::appendWorldLine(lines, world, 1);
    cli::appendEventLines(lines, events, world, 1);
    promise(std::ranges::count(lines, '\n') == 1 + std::ssize(events),
            "one line for the world and each event");
    promise(standings(world).size() + world.absentees.size() == cupStandings(world).size() &&
                awards(world).size() <= 3,
            "standings");
}

}  // namespace snakeway::fuzz
