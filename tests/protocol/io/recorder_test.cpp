#include "system/replays/recorder.hpp"

#include <filesystem>

#include <gtest/gtest.h>

#include "protocol/replay/tape.hpp"
#include "system/replays/folder.hpp"
#include "tests/e2e/harness/files.hpp"
#include "tests/e2e/harness/process.hpp"
#include "tests/protocol/io/frames.hpp"

namespace snakeway::testing {
namespace {

using e2e::contains;
using e2e::filesIn;

Frames framesIn(const std::string& path) {
    return framesOf(*openReplay(path));
}

class Recorded : public ::testing::Test {
protected:
    RecorderOptions options(std::uint64_t budget = UINT64_MAX) {
        return {.folder = folder.path(),
                .serverName = "Den",
                .setup = setup,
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
    std::string setup;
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
        Result<Replay> replay = openReplay(path);
        EXPECT_FALSE(replay->damage());
        EXPECT_EQ(replay->info().serverName, "Den");
        played.push_back(framesOf(*replay));
    }
    EXPECT_TRUE(std::ranges::is_permutation(played, std::array{abandoned, next}));
}

TEST_F(Recorded, TheBudgetRemovesOnlyTheOldestOfItsOwnRecordings) {
    const std::string underALargerBudget = recordMatch();
    const std::string content = e2e::readFile(underALargerBudget);
    const std::uint64_t budget = content.size() * 5 / 2;
    const std::string oldest = recordMatch(budget);
    const std::string newer = recordMatch(budget);
    const std::string ending = oldest.substr(oldest.rfind('-'));
    setup = "another";
    const std::string anothers = recordMatch(budget);
    setup.clear();
    ReplayTape tape;
    feed(tape, frames, 0);
    const std::vector<std::string> kept{
        underALargerBudget,
        anothers,
        folder.write("auto-2020-01-01-000000-snake-00000000.swreplay", content),
        *saveReplay(folder.path(), tape, "Den"),
        folder.write("final.swreplay", content),
        folder.write("auto-2020-01-01-000000-snake-00000000" + ending + " (copy).swreplay", content),
        folder.write("auto-2020-01-01-000000-snake-00000000" + ending, "somebody's notes"),
        folder.write("notes.txt", content),
    };
    for (const std::string& path : kept) {
        age(path, 9);
    }
    age(oldest, 2);
    age(newer, 1);

    std::vector<std::string> expected = kept;
    expected.insert(expected.end(), {newer, recordMatch(budget)});
    std::ranges::sort(expected);
    EXPECT_EQ(filesIn(folder.path()), expected);
    EXPECT_EQ(replaysIn(folder.path()).at(1), newer);
}

TEST_F(Recorded, AnotherServersOpenRecordingPlaysAndIsNotRemoved) {
    const Frames start(frames.begin(), frames.begin() + 100);
    const std::string whole = recordMatch();
    const std::uint64_t budget = std::filesystem::file_size(whole) * 2;
    std::filesystem::remove(whole);
    Recorder other(options(budget));
    feed(other, start);
    ASSERT_TRUE(e2e::eventually([&] {
        const std::vector<std::string> files = filesIn(folder.path());
        return !files.empty() && openReplay(files[0]) && framesIn(files[0]) == start;
    }));
    const std::string open = filesIn(folder.path())[0];
    const std::string closed = recordMatch(budget);
    recordMatch(budget);
    EXPECT_FALSE(std::filesystem::exists(closed));
    EXPECT_TRUE(openReplay(open)->merelyUnfinished());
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
}  // namespace snakeway::testing
