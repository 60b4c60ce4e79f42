#include "protocol/replay/replay.hpp"

#include <random>

#include <gtest/gtest.h>

#include "common/modes/modes.hpp"
#include "common/world/fields.hpp"
#include "protocol/replay/format.hpp"
#include "protocol/replay/tape.hpp"
#include "system/os/files.hpp"
#include "system/replays/folder.hpp"
#include "tests/e2e/harness/files.hpp"
#include "tests/protocol/io/frames.hpp"

namespace snakeway::testing {
namespace {

using e2e::contains;

Replay taped(const Frames& frames) {
    ReplayTape tape;
    feed(tape, frames, 0);
    return std::move(*tape.replay());
}

Bytes fileOf(const Frames& frames) {
    const e2e::TempFolder folder;
    ReplayTape tape;
    feed(tape, frames, 0);
    return *readBytes(*saveReplay(folder.path(), tape, "Den"), SIZE_MAX);
}

/// The header, the blocks and the end.
std::vector<Bytes> recordsOf(const Bytes& file) {
    std::vector<Bytes> records;
    ByteView rest = ByteView(file).subspan(kPreambleSize);
    while (const std::optional<ByteView> record = takeRecord(rest)) {
        records.emplace_back(record->begin(), record->end());
    }
    return records;
}

Bytes joinRecords(const std::vector<Bytes>& records) {
    Bytes file;
    appendPreamble(file);
    for (const Bytes& record : records) {
        appendRecord(file, record);
    }
    return file;
}

bool isStartOf(const Frames& part, const Frames& whole) {
    return part.size() <= whole.size() && std::equal(part.begin(), part.end(), whole.begin());
}

TEST(Replay, GivesBackEveryWorldAndEventOfEveryMode) {
    for (const ModeInfo& mode : allModes()) {
        const Frames frames = framesOf(BotMatch{.mode = mode.mode, .players = 8, .seconds = 10});
        Replay replay = taped(frames);
        EXPECT_TRUE(framesOf(replay) == frames) << mode.name;
        EXPECT_EQ(replay.info().mode, mode.mode);
        EXPECT_FALSE(replay.damage());
    }
}

TEST(Replay, SeeksToAnyTickAcrossGaps) {
    Frames frames = framesOf(BotMatch{.seconds = 20});
    std::mt19937 random(2);
    frames.erase(frames.begin() + 300, frames.begin() + 500);
    std::erase_if(frames, [&](const auto&) { return random() % 3 == 0; });
    Replay replay = taped(frames);
    ASSERT_EQ(replay.firstTick(), frames.front().first.tick);
    ASSERT_EQ(replay.lastTick(), frames.back().first.tick);
    for (int round = 0; round < 300; ++round) {
        const Tick tick = replay.firstTick() + Tick(static_cast<int>(random() % 1400) - 100);
        const auto later =
            std::ranges::find_if(frames, [&](const auto& frame) { return frame.first.tick > tick; });
        const WorldPair pair = replay.around(tick);
        ASSERT_TRUE(*pair.from == (later == frames.begin() ? later : later - 1)->first) << tick.count();
        ASSERT_TRUE(*pair.to == (later == frames.end() ? later - 1 : later)->first) << tick.count();
    }
}

TEST(Replay, AViewerPassesEachEventOnceAndDeathsAreMarked) {
    const Frames frames = framesOf(BotMatch{.players = 16, .seconds = 30});
    std::vector<Event> all;
    for (const auto& [world, events] : frames) {
        all.insert(all.end(), events.begin(), events.end());
    }
    Replay replay = taped(frames);
    std::vector<Event> passed;
    for (Tick tick = replay.firstTick() - Tick(1); tick < replay.lastTick(); tick += Tick(7)) {
        std::ranges::copy(replay.eventsBetween(tick, tick + Tick(7)), std::back_inserter(passed));
    }
    EXPECT_TRUE(passed == all);

    std::vector<Event> marks(replay.marks().begin(), replay.marks().end());
    const auto isOther = [](const Event& event) { return event.kind != EventKind::Death; };
    std::erase_if(all, isOther);
    std::erase_if(marks, isOther);
    EXPECT_FALSE(all.empty());
    EXPECT_TRUE(marks == all);
}

TEST(Replay, PlaysUpToAnyDamageAndSaysSo) {
    const Frames frames = framesOf(BotMatch{.players = 2});
    const Bytes whole = fileOf(frames);
    for (std::size_t at = 0; at < whole.size(); at += 19) {
        Bytes flipped = whole;
        flipped[at] ^= 0x10U;
        for (Bytes& bytes : std::array{flipped, Bytes(whole.data(), whole.data() + at)}) {
            Result<Replay> replay = Replay::fromBytes(std::move(bytes));
            ASSERT_TRUE(replay || at < whole.size() / 3) << at;
            if (replay) {
                const Frames played = framesOf(*replay);
                ASSERT_TRUE(replay->damage()) << at;
                ASSERT_TRUE(isStartOf(played, frames)) << at;
                ASSERT_GT(played.size() + 120, frames.size() * at / whole.size()) << at;
            }
        }
    }
}

TEST(Replay, DamageThatPassesTheRecordsCheckIsFoundByPlaying) {
    const Frames frames = framesOf(BotMatch{.players = 2});
    const std::vector<Bytes> records = recordsOf(fileOf(frames));
    std::size_t found = 0;
    for (std::size_t at = 0; at < records[3].size(); at += 3) {
        std::vector<Bytes> changed = records;
        changed[3][at] ^= 0x41U;
        Result<Replay> replay = Replay::fromBytes(joinRecords(changed));
        ASSERT_TRUE(replay);
        const Tick sought = replay->around(replay->firstTick() + Tick(179)).from->tick;
        const Frames played = framesOf(*replay);
        ASSERT_LE(sought, replay->lastTick());
        ASSERT_EQ(played.back().first.tick, replay->lastTick());
        ASSERT_GE(played.size(), 120U);
        ASSERT_TRUE(played.back().first == frames[played.size() - 1].first);
        ASSERT_EQ(replay->damage().has_value(), played.size() < frames.size());
        found += replay->damage() ? 1 : 0;
    }
    EXPECT_GT(found, records[3].size() / 3 / 2);
}

/// How much plays of one block in which the world stands still, which costs the file next to nothing.
std::size_t framesPlayedOf(World world) {
    world.match.phase = Phase::Playing;
    ReplayTape tape;
    for (world.tick = Tick(0); world.tick < kBlockSpan; ++world.tick) {
        tape.record(world, {}, 0);
    }
    std::size_t frames = 0;
    tape.replay()->playThrough([&](const World&, std::span<const Event>) { return ++frames > 0; });
    return frames;
}

Trail trailOf(EntityId id, int length) {
    Trail trail{.id = id, .length = length};
    while (trail.steps.size() < length) {
        trail.steps.pushOldest(Direction::Up);
    }
    return trail;
}

TEST(Replay, TheFullestRealWorldPlaysButASmallFileCannotClaimAnyAmountOfMemory) {
    constexpr int kBoard = kMaxArenaCells * kMaxArenaCells;
    World fullest;
    for (EntityId id = 1; id <= 32 * kMaxPlayers; ++id) {
        fullest.walls.push_back({.id = id});
        fullest.items.push_back({.id = id});
    }
    World longSnakes;
    for (EntityId id = 1; id <= kMaxPlayers; ++id) {
        fullest.players.push_back({.id = id});
        fullest.trails.push_back(trailOf(id, kBoard / kMaxPlayers));
        longSnakes.trails.push_back(trailOf(id, kBoard / 8));
    }
    World manyMonsters;
    for (EntityId id = kFirstMonsterId; id < kMaxListSize; ++id) {
        manyMonsters.movers.push_back({.id = id});
    }
    EXPECT_EQ(framesPlayedOf(fullest), 60U);
    EXPECT_LT(framesPlayedOf(longSnakes), 40U);
    EXPECT_LT(framesPlayedOf(manyMonsters), 40U);
}

TEST(Replay, TellsUnfinishedFromDamaged) {
    std::vector<Bytes> records = recordsOf(fileOf(framesOf(BotMatch{})));
    records.resize(4);
    const Result<Replay> unfinished = Replay::fromBytes(joinRecords(records));
    EXPECT_TRUE(unfinished->merelyUnfinished());
    EXPECT_TRUE(contains(*unfinished->damage(), "plays up to 0:02"));

    records.push_back(records[1]);
    const Result<Replay> repeated = Replay::fromBytes(joinRecords(records));
    EXPECT_FALSE(repeated->merelyUnfinished());
    EXPECT_EQ(repeated->lastTick(), unfinished->lastTick());
}

TEST(Replay, AnotherFormatNamesBothVersions) {
    Bytes file = fileOf(framesOf(BotMatch{}));
    file[12] = 77;
    const std::string message = Replay::fromBytes(file).problem().message;
    EXPECT_TRUE(contains(message, "format 77") && contains(message, "format " + std::to_string(kFormat)));
}

TEST(ReplayTape, KeepsTheLastMatchThroughResultsAndLobby) {
    ReplayTape tape;
    tape.record({}, {}, 0);
    EXPECT_FALSE(tape.info());
    EXPECT_FALSE(tape.replay());

    const Frames second = framesOf(BotMatch{.number = 2, .startsAt = Tick(2000)});
    feed(tape, framesOf(BotMatch{}), 0);
    feed(tape, second, 0);
    World after = second.back().first;
    for (const Phase phase : {Phase::Results, Phase::Lobby}) {
        after.match.phase = phase;
        ++after.tick;
        tape.record(after, {}, 0);
    }
    EXPECT_TRUE(framesOf(*tape.replay()) == second);
}

}  // namespace
}  // namespace snakeway::testing
