#include "client/core/view.hpp"
#include "common/match/phases.hpp"
#include "common/match/referee.hpp"
#include "common/modes/modes.hpp"
#include "common/world/checksum.hpp"
#include "protocol/replay/format.hpp"
#include "protocol/replay/writer.hpp"
#include "protocol/text/mode_text.hpp"
#include "protocol/text/text.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/worlds.hpp"

namespace snakeway::fuzz {
namespace {

/// Most records are given a valid check, which random bytes would never pass.
void runReplay(ByteView input) {
    Bytes file;
    appendPreamble(file);
    for (Script script(input); !script.done();) {
        const bool checked = script.number() < 240;
        const Bytes payload = script.chunk(8192);
        if (checked) {
            appendRecord(file, payload);
        } else {
            std::ranges::copy(payload, std::back_inserter(file));
        }
    }
    Result<Replay> replay = Replay::fromBytes(file);
    if (!replay) {
        return;
    }
    promise(isPlainText(replay->info().serverName) && isPlainText(replay->info().programVersion),
            "plain text");
    for (const Tick tick :
         {replay->lastTick(), replay->firstTick() + Tick{2}, Tick{}, replay->lastTick() + Tick{9}}) {
        const WorldPair pair = replay->around(tick);
        narrate(*blend(pair.from, pair.to, static_cast<double>(tick.count())).world, replay->marks());
    }
    static_cast<void>(replay->eventsBetween(replay->firstTick(), replay->lastTick()));
    Tick last = Tick::min();
    replay->playThrough([&](const World& world, std::span<const Event> /*events*/) {
        promise(std::exchange(last, world.tick) < world.tick, "a replay's ticks rise");
        return true;
    });
}

std::vector<Bytes> replaySeeds() {
    std::vector<Bytes> seeds;
    for (std::uint64_t mode = 0; mode < kModeCount; ++mode) {
        Bytes file;
        appendReplayOpening(file, {.serverName = "Den", .programVersion = "1"});
        BlockWriter writer;
        for (const Snapshot& snapshot : sampleMatch(mode)) {
            writer.add(file, snapshot.world, std::array{Event{.tick = snapshot.world.tick, .player = 1}});
            if (snapshot.world.tick.count() % 4 == 0) {
                writer.flush(file);
            }
        }
        writer.flush(file);
        appendReplayEnding(file);
        Bytes& script = seeds.emplace_back();
        for (ByteView rest = ByteView(file).subspan(kPreambleSize); const auto payload = takeRecord(rest);) {
            appendStep(script, 0, *payload);
        }
    }
    return seeds;
}

void runArena(ByteView input) {
    const auto parsed = parseArena(std::string(input.begin(), input.end()));
    if (const auto* error = std::get_if<ArenaError>(&parsed)) {
        promise(!describe(*error).empty() && isPlainText(describe(*error)), "an error is plain text");
        return;
    }
    World world;
    const int players = 1 + static_cast<int>(input.size() % 7);
    for (PlayerId id = 1; id <= players; ++id) {
        world.players.push_back({.id = id, .name = std::to_string(id)});
    }
    Referee referee(world, Mode::Snake, {.arena = std::get<ArenaMap>(parsed)}, 1);
    world.match.phase = Phase::Playing;
    std::vector<Event> events;
    for (int tick = 0; tick < 300; ++tick) {
        stepMatch(world, referee, events);
    }
    promise(decodeSnapshot(nullptr, encodeSnapshot(nullptr, world, checksum(world), events)).has_value(),
            "any arena that is accepted can be played and sent");
}

std::vector<Bytes> arenaSeeds() {
    std::string text = "\xEF\xBB\xBF";
    for (int row = 0; row < 12; ++row) {
        text += row % 4 == 1 ? "..##......#.\r\n" : "............\r\n";
    }
    return {{text.begin(), text.end()}};
}

}  // namespace

Target replayTarget() {
    return {"replay", runReplay, replaySeeds};
}

Target arenaTarget() {
    return {"arena", runArena, arenaSeeds};
}

}  // namespace snakeway::fuzz
