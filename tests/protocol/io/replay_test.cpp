#include "replay/replay.hpp"

#include <filesystem>
#include <random>

#include <gtest/gtest.h>

#include "e2e/harness/files.hpp"
#include "e2e/harness/process.hpp"
#include "modes/modes.hpp"
#include "program/files.hpp"
#include "protocol/io/bot_match.hpp"
#include "replay/format.hpp"
#include "replay/recorder.hpp"
#include "replay/tape.hpp"

namespace snakeway {
namespace {

using e2e::contains;
using e2e::filesIn;
using testing::BotMatch;
using Frames = std::vector<std::pair<World, std::vector<Event>>>;

Frames framesOf(const BotMatch& match) {
    Frames frames;
    match.play([&](const World& world, std::span<const Event> events) {
        frames.emplace_back(world, std::vector(events.begin(), events.end()));
    });
    return frames;
}

Frames framesOf(Replay& replay) {
    Frames frames;
    replay.playThrough([&](const World& world, std::span<const Event> events) {
        frames.emplace_back(world, std::vector(events.begin(), events.end()));
        return true;
    });
    return frames;
}

Frames framesIn(const std::string& path) {
    return framesOf(*Replay::open(path));
}

void feed(auto& sink, const Frames& frames) {
    for (const auto& [world, events] : frames) {
        sink.record(world, events);
    }
}

Replay taped(const Frames& frames) {
    ReplayTape tape;
    feed(tape, frames);
    return std::move(*tape.replay());
}

Bytes fileOf(const Frames& frames) {
    const e2e::TempFolder folder;
    ReplayTape tape;
    feed(tape, frames);
    return *readBytes(*tape.save(folder.path(), "Den"), SIZE_MAX);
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
    EXPECT_TRUE(contains(message, "format 77") &&
                contains(message, "format " + std::to_string(kReplayFormat)));
}

TEST(ReplayTape, KeepsTheLastMatchThroughResultsAndLobby) {
    ReplayTape tape;
    tape.record({}, {});
    EXPECT_TRUE(tape.empty());
    EXPECT_FALSE(tape.replay());

    const Frames second = framesOf(BotMatch{.number = 2, .startsAt = Tick(2000)});
    feed(tape, framesOf(BotMatch{}));
    feed(tape, second);
    World after = second.back().first;
    for (const Phase phase : {Phase::Results, Phase::Lobby}) {
        after.match.phase = phase;
        ++after.tick;
        tape.record(after, {});
    }
    EXPECT_TRUE(framesOf(*tape.replay()) == second);
}

class Recorded : public ::testing::Test {
protected:
    RecorderOptions options(std::uint64_t budget = UINT64_MAX) {
        return {.folder = folder.path(),
                .serverName = "Den",
                .budgetBytes = budget,
                .onProblem = [this](const std::string& message) { problems.push_back(message); }};
    }

    /// Returns the new file.
    std::string recordMatch(std::uint64_t budget = UINT64_MAX) {
        const std::vector<std::string> before = filesIn(folder.path());
        {
            Recorder recorder(options(budget));
            feed(recorder, frames);
        }
        std::vector<std::string> added;
        std::ranges::set_difference(filesIn(folder.path()), before, std::back_inserter(added));
        return added.at(0);
    }

    static void age(const std::string& path, int days) {
        std::filesystem::last_write_time(path,
                                         std::filesystem::last_write_time(path) - std::chrono::days(days));
    }

    e2e::TempFolder folder;
    Frames frames = framesOf(BotMatch{.seconds = 3});
    std::vector<std::string> problems;
};

TEST_F(Recorded, EachMatchGetsAFileEvenIfItIsAbandoned) {
    const Frames abandoned(frames.begin(), frames.begin() + 70);
    const Frames next = framesOf(BotMatch{.seconds = 3, .number = 2, .startsAt = Tick(1071)});
    {
        Recorder recorder(options());
        recorder.record({}, {});
        feed(recorder, abandoned);
        feed(recorder, next);
    }
    std::vector<Frames> played;
    for (const std::string& path : replaysIn(folder.path())) {
        Result<Replay> replay = Replay::open(path);
        EXPECT_FALSE(replay->damage());
        EXPECT_EQ(replay->info().serverName, "Den");
        played.push_back(framesOf(*replay));
    }
    EXPECT_TRUE(std::ranges::is_permutation(played, std::array{abandoned, next}));
}

TEST_F(Recorded, TheBudgetRemovesOnlyTheOldestAutomaticRecordings) {
    const std::string oldest = recordMatch();
    const std::string newer = recordMatch();
    const std::string content = e2e::readFile(oldest);
    ReplayTape tape;
    feed(tape, frames);
    const std::vector<std::string> kept{
        *tape.save(folder.path(), "Den"),
        folder.write("final.swreplay", content),
        folder.write("auto-2020-01-01-000000-snake-00000000 (copy).swreplay", content),
        folder.write("auto-2020-01-01-000000-snake-00000000.swreplay", "somebody's notes"),
        folder.write("notes.txt", content),
    };
    for (const std::string& path : kept) {
        age(path, 9);
    }
    age(oldest, 2);
    age(newer, 1);

    std::vector<std::string> expected = kept;
    expected.insert(expected.end(), {newer, recordMatch(content.size() * 5 / 2)});
    std::ranges::sort(expected);
    EXPECT_EQ(filesIn(folder.path()), expected);
    EXPECT_EQ(replaysIn(folder.path()).at(1), newer);
}

TEST_F(Recorded, AnotherServersOpenRecordingPlaysAndIsNotRemoved) {
    const Frames start(frames.begin(), frames.begin() + 100);
    Recorder other(options());
    feed(other, start);
    ASSERT_TRUE(e2e::eventually([&] {
        const std::vector<std::string> files = filesIn(folder.path());
        return !files.empty() && Replay::open(files[0]) && framesIn(files[0]) == start;
    }));
    const std::string open = filesIn(folder.path())[0];
    recordMatch(1);
    EXPECT_TRUE(Replay::open(open)->merelyUnfinished());
}

TEST_F(Recorded, AMatchThatOutgrowsTheBudgetGoesOnInAnotherFile) {
    {
        Recorder recorder(options(100));
        feed(recorder, Frames(frames.begin(), frames.begin() + 100));
        ASSERT_TRUE(e2e::eventually([&] { return !filesIn(folder.path()).empty(); }));
        feed(recorder, Frames(frames.begin() + 100, frames.end()));
    }
    ASSERT_EQ(filesIn(folder.path()).size(), 1U);
    const Frames played = framesIn(filesIn(folder.path())[0]);
    EXPECT_LT(played.size(), frames.size());
    EXPECT_TRUE(played.back() == frames.back());
}

TEST_F(Recorded, AFolderThatCannotBeWrittenIsReportedOnceAMatch) {
    RecorderOptions blocked = options();
    blocked.folder = folder.write("a file", "") + "/replays";
    {
        Recorder recorder(blocked);
        feed(recorder, frames);
        feed(recorder, framesOf(BotMatch{.seconds = 1, .number = 2, .startsAt = Tick(2000)}));
    }
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_TRUE(contains(problems[0], blocked.folder));
}

}  // namespace
}  // namespace snakeway
