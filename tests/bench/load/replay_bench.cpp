// Records a match of bots faster than real time, and times seeking in a recording.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "common/modes/modes.hpp"
#include "protocol/replay/tape.hpp"
#include "system/os/clock.hpp"
#include "system/program/common_flags.hpp"
#include "system/replays/folder.hpp"
#include "tests/protocol/io/bot_match.hpp"

namespace snakeway {
namespace {

int failWith(const Problem& problem) {
    std::fprintf(stderr, "%s\n", problem.message.c_str());
    return kExitFailed;
}

double millisecondsSince(Time start) {
    return std::chrono::duration<double, std::milli>(steadyNow() - start).count();
}

int recordBots(const testing::BotMatch& match, const std::string& folder) {
    ReplayTape tape;
    match.play([&tape](const World& world, std::span<const Event> events) { tape.record(world, events, 0); });
    const Result<std::string> path = saveReplay(folder, tape, "Snakeway");
    if (!path) {
        return failWith(path.problem());
    }
    std::puts(path->c_str());
    return kExitDone;
}

int timeSeeks(const std::string& path) {
    const Time opening = steadyNow();
    Result<Replay> replay = openReplay(path);
    if (!replay) {
        return failWith(replay.problem());
    }
    const double open = millisecondsSince(opening);
    std::random_device random;
    std::uniform_int_distribution ticks(replay->firstTick().count(), replay->lastTick().count());
    double slowest = 0;
    for (int seek = 0; seek < 200; ++seek) {
        const Tick tick(ticks(random));
        const Time start = steadyNow();
        if (replay->around(tick).from->tick != tick) {
            return failWith({"a seek missed its tick"});
        }
        slowest = std::max(slowest, millisecondsSince(start));
    }
    std::printf("{\"open_ms\":%.2f,\"slowest_seek_ms\":%.2f}\n", open, slowest);
    return kExitDone;
}

}  // namespace
}  // namespace snakeway

int main(int argc, char** argv) {
    using namespace snakeway;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "seek") {
        return timeSeeks(words[1]);
    }
    if (const auto mode = words.size() == 6 && words[0] == "record" ? modeNamed(words[1]) : std::nullopt) {
        const testing::BotMatch match{.mode = *mode,
                                      .players = std::atoi(words[2].c_str()),
                                      .seconds = std::atoi(words[3].c_str()),
                                      .number = std::atoi(words[4].c_str())};
        if (match.players > 0 && match.players <= infoOf(*mode).maxPlayers && match.seconds > 0 &&
            match.number > 0) {
            return recordBots(match, words[5]);
        }
    }
    std::fputs("Usage: replay_bench record MODE PLAYERS SECONDS SEED FOLDER\n       replay_bench seek FILE\n",
               stderr);
    return kExitUsage;
}
