#include <cstring>
#include <thread>
#include <utility>

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "server/shell/storage/archive.hpp"
#include "server/shell/storage/database.hpp"
#include "server/shell/storage/score_report.hpp"
#include "tests/e2e/harness/expect.hpp"
#include "tests/e2e/harness/process.hpp"

namespace snakeway {
namespace {

constexpr PlayerKey kAdaKey{1};
constexpr PlayerKey kBenKey{2};
constexpr IpAddress kHall{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 192, 0, 2, 7};

const Board kSnake{Mode::Snake, "party seconds=120"};
const Board kHunt{Mode::Hunt, "party seconds=120"};
const Board kOldSnake{Mode::Snake, std::string(kUnknownRules)};

/// "Ben 9, Ada 9; best 9".
std::string textOf(const ScoreTable& table) {
    std::string text;
    for (const HighScore& row : table.best) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", row.name, row.score);
    }
    return fmt::format("{}; best {}", text, table.personalBest);
}

class Storage : public testing::Test {
protected:
    Archive open() {
        return {folder.path(), [this](const std::string& message) { reports.push_back(message); }};
    }

    Records stored(const PlayerKey& player = kAdaKey) { return *readRecords(folder.path(), {player}); }

    void runSql(const char* script) {
        SQLite::Database(databasePath(folder.path()), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec(script);
    }

    /// As a server asks: again and again, until the answer is there.
    static ScoreTable snakeTable(Archive& archive, const PlayerKey& key) {
        std::optional<ScoreTable> table;
        EXPECT_TRUE(e2e::eventually([&] { return (table = archive.tableFor(kSnake, {key})).has_value(); }));
        return table.value();
    }

    static bool keepsOut(const Archive& archive, const PlayerKey& key) {
        return archive.read([&](const Records& records) { return records.isBanned(key, kHall); });
    }

    e2e::TempFolder folder;
    std::vector<std::string> reports;
};

TEST_F(Storage, KeepsOneRowForEachPersonOnEachBoard) {
    const Board longer{Mode::Snake, "party seconds=600"};
    const Scorer adasGuest = scorerOf({kAdaKey, 0, 1});
    Archive archive = open();
    archive.add({ScoreRecord{nameOf(kSnake), {kAdaKey}, "ada", 5, 1},
                 ScoreRecord{nameOf(kSnake), {kBenKey}, "Ben", 9, 2},
                 ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada", 9, 3},
                 ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada B", 2, 4},
                 ScoreRecord{nameOf(kSnake), adasGuest, "\u0410da", 1, 5},
                 ScoreRecord{nameOf(kHunt), {kAdaKey}, "Ada", 70, 6},
                 ScoreRecord{nameOf(longer), {kBenKey}, "Ben", 50, 7}});
    const std::string expected = "Ben 9, Ada 9, \u0410da 2 1; best 9";
    EXPECT_EQ(textOf(snakeTable(archive, kAdaKey)), expected);
    EXPECT_FALSE(archive.flush());
    EXPECT_EQ(textOf(stored().tableFor(kSnake, {kAdaKey})), expected);
    EXPECT_EQ(textOf(stored(kBenKey).tableFor(kHunt, {kBenKey})), "Ada 70; best 0");
    EXPECT_EQ(textOf(stored(kBenKey).tableFor(longer, {kBenKey})), "Ben 50; best 50");
}

TEST_F(Storage, ARemovedRowMakesRoomForTheEleventh) {
    Archive archive = open();
    for (std::uint8_t player = 1; player <= 11; ++player) {
        archive.add({ScoreRecord{nameOf(kSnake), {{player}}, fmt::format("P{}", player), player}});
    }
    archive.add({ScoreRecord{nameOf(kHunt), {{11}}, "P11", 3}});
    archive.flush();
    EXPECT_TRUE(e2e::mentions(removeScore(folder.path(), "p11").problem().message, {"Use the id"}));
    const ScoreRecord best = stored().highScores(kSnake).front();
    archive.add({ScoreRemoved{best.board, best.scorer}});
    archive.flush();
    const ScoreTable table = snakeTable(archive, {11});
    EXPECT_EQ(std::tuple(table.best.front().name, table.best.back().name, table.personalBest),
              std::tuple("P10", "P1", 0));
    EXPECT_EQ(removeScore(folder.path(), table.best.front().id)->name, "P10");
    EXPECT_EQ(stored().highScores(kSnake).size(), 9U);
}

TEST_F(Storage, MutesAndRenamesLastForTheEvening) {
    const Moderation muted{{kAdaKey, ~std::uint64_t{0}, 2}, true, "Quiet"};
    open().add({ModerationRecord{muted, 1000}});
    EXPECT_EQ(stored().moderations(1000 + 12 * 3600), std::vector{muted});
    EXPECT_TRUE(stored().moderations(1001 + 12 * 3600).empty());
}

TEST_F(Storage, APersonalBestOutlivesItsPlaceInTheTopTen) {
    std::vector<RecordChange> scores;
    for (std::uint8_t player = 1; player <= 30; ++player) {
        scores.emplace_back(ScoreRecord{nameOf(kSnake), {{player}}, "P", player});
    }
    open().add(scores);
    const ScoreTable table = stored(kBenKey).tableFor(kSnake, {kBenKey});
    ASSERT_EQ(table.best.size(), 10U);
    EXPECT_EQ(table.best.front().score, 30);
    EXPECT_EQ(table.best.back().score, 21);
    EXPECT_EQ(table.personalBest, 2);

    Archive archive = open();
    EXPECT_FALSE(archive.tableFor(kSnake, {kBenKey})) << "nobody's best is read until it is asked for";
    EXPECT_EQ(snakeTable(archive, kBenKey), table);
    archive.add({ScoreRecord{nameOf(kSnake), {kBenKey}, "Ben", 3}});
    EXPECT_EQ(snakeTable(archive, kBenKey).personalBest, 3);
}

TEST(PersonalBests, OnlySoManyPlayersAreHeldInMemory) {
    Records records;
    records.apply(ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada", 5});
    EXPECT_FALSE(records.knows({kAdaKey}));
    records.learn({kAdaKey}, {{nameOf(kSnake), 5}});
    PlayerKey key{9};
    for (std::size_t player = 0; player < Records::kMostPlayersKnown; ++player) {
        ASSERT_TRUE(records.knows({kAdaKey}));
        std::memcpy(&key[1], &player, sizeof player);
        records.learn({key}, {});
    }
    EXPECT_FALSE(records.knows({kAdaKey}));
    EXPECT_TRUE(records.knows({key}));
}

TEST_F(Storage, AScoreOfNothingIsKeptButNotShownInTheGame) {
    open().add({ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada", 0}});
    EXPECT_EQ(stored().highScores(kSnake).size(), 1U);
    EXPECT_TRUE(stored().tableFor(kSnake, {kAdaKey}).best.empty());
}

TEST_F(Storage, NamesStayText) {
    const std::string name = "');DROP--\"{}%s\\";
    open().add({ScoreRecord{nameOf(kSnake), {kAdaKey}, name, 1}, Ban{kAdaKey, name}});
    EXPECT_EQ(stored().highScores(kSnake).at(0).name, name);
    EXPECT_EQ(stored().bans().at(0).name, name);
    EXPECT_TRUE(e2e::mentions(scoresAsJson(stored()), {R"("');DROP--\"{}%s\\")"}));
}

TEST_F(Storage, ABanCoversAnAddressOnlyWhenAsked) {
    open().add({Ban{kAdaKey, "Ada"}});
    EXPECT_TRUE(stored().isBanned(kAdaKey, {}));
    EXPECT_FALSE(stored().isBanned(kBenKey, kHall));
    open().add({Ban{kAdaKey, "Ada", kHall}});
    EXPECT_TRUE(stored().isBanned(kBenKey, kHall));
    EXPECT_FALSE(stored().isBanned(kBenKey, {}));
    open().add({BanLifted{kAdaKey}});
    EXPECT_TRUE(stored().bans().empty());
}

TEST_F(Storage, ACupKeepsOnlyItsLatestStandings) {
    const CupRecord other{8, "Attic", 47801, 1, 4, 10, {{1, {kBenKey}, "Ben", 3}}};
    const CupRecord later{
        7, "Hall", 47800, 2, 4, 11, {{1, {}, "Bot", 9}, {2, {kAdaKey}, "Ada", 8}}, {Mode::Hunt, Mode::Snake}};
    open().add({CupRecord{7, "Hall", 47800, 1, 4, 9, {{1, {kAdaKey}, "Ada", 5}}}, other, later});
    EXPECT_EQ(stored().cups(), (std::vector{later, other}));
}

TEST(UnfinishedCup, IsOnlyThisServersLatestOneOfThisEvening) {
    const std::vector<Mode> modes(4);
    Records records;
    records.apply(CupRecord{1, "Hall", 47800, 2, 4, 1000, {}, modes});
    EXPECT_EQ(records.unfinishedCup("Hall", 47800, 1000 + 12 * 3600)->id, 1);
    EXPECT_EQ(records.unfinishedCup(std::nullopt, 47800, 1000)->id, 1);
    EXPECT_FALSE(records.unfinishedCup("Hall", 47800, 1001 + 12 * 3600));
    EXPECT_FALSE(records.unfinishedCup("Hall", 47801, 1000));
    EXPECT_FALSE(records.unfinishedCup("Attic", 47800, 1000));
    for (const int played : {0, 4}) {
        records.apply(CupRecord{2, "Hall", 47800, played, 4, 1001, {}, modes});
        EXPECT_FALSE(records.unfinishedCup("Hall", 47800, 1001));
        EXPECT_EQ(records.cups().size(), played == 0 ? 1U : 2U);
    }
}

TEST_F(Storage, ServersThatStartTogetherLoseNothingOfEachOthers) {
    constexpr std::uint8_t kServers = 4;
    constexpr std::uint8_t kBansEach = 5;
    std::vector<std::jthread> servers;
    servers.reserve(kServers);
    for (std::uint8_t server = 0; server < kServers; ++server) {
        servers.emplace_back([this, server] {
            Archive archive(folder.path(), [](const std::string&) {});
            for (std::uint8_t ban = 0; ban < kBansEach; ++ban) {
                archive.add({Ban{{server, ban}, "P"}});
                archive.flush();
            }
            // On a slow disk the others can keep it locked out for longer than one attempt waits.
            EXPECT_TRUE(e2e::eventually([&] { return !archive.flush(); }));
        });
    }
    servers.clear();
    EXPECT_EQ(stored().bans().size(), kServers * kBansEach);
}

TEST_F(Storage, OneServerLearnsAnothersBans) {
    Archive first = open();
    Archive second = open();
    first.add({Ban{kAdaKey, "Ada"}});
    first.flush();
    second.flush();
    EXPECT_TRUE(keepsOut(second, kAdaKey));
    second.add({BanLifted{kAdaKey}});
    second.flush();
    first.flush();
    EXPECT_FALSE(keepsOut(first, kAdaKey));
}

TEST_F(Storage, ADamagedFileIsReportedAndKeptAndChangesWaitForItToGo) {
    const std::string junk(5000, 'x');
    const std::string path = folder.write("scores.db", junk);
    Archive archive = open();
    archive.add({Ban{kAdaKey, "Ada"}});
    EXPECT_TRUE(e2e::mentions(archive.flush()->message, {path, "not a database"}));
    EXPECT_TRUE(keepsOut(archive, kAdaKey));
    EXPECT_EQ(e2e::readFile(path), junk);

    std::rename(path.c_str(), (folder / "damaged.db").c_str());
    archive.flush();
    EXPECT_FALSE(archive.flush());
    EXPECT_TRUE(stored().isBanned(kAdaKey, {}));
    ASSERT_EQ(reports.size(), 2U);
    EXPECT_TRUE(e2e::mentions(reports[1], {"saved again"}));
}

TEST_F(Storage, WhileTheDiskFailsOnlySoManyScoresWaitAndEveryBanDoes) {
    const std::string path = folder.write("scores.db", std::string(5000, 'x'));
    Archive archive = open();
    std::vector<RecordChange> scores;
    for (int score = 1; std::cmp_less_equal(score, Archive::kMostUnsavedRows + 7); ++score) {
        scores.emplace_back(ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada", score});
    }
    archive.add(scores);
    archive.add({Ban{kBenKey, "Ben"}});
    EXPECT_TRUE(e2e::mentions(archive.flush()->message, {"being lost"}));
    EXPECT_EQ(snakeTable(archive, kAdaKey).personalBest, Archive::kMostUnsavedRows);

    std::remove(path.c_str());
    archive.flush();
    ASSERT_FALSE(archive.flush());
    EXPECT_TRUE(e2e::mentions(reports.back(), {"7 scores", "were lost"}));
    EXPECT_TRUE(stored().isBanned(kBenKey, {}));
    archive.add({scores.back()});
    archive.flush();
    EXPECT_EQ(stored().highScores(kSnake).at(0).score, Archive::kMostUnsavedRows + 7);
}

TEST_F(Storage, ABackupThatIsMovedIntoPlaceIsRead) {
    const std::string path = databasePath(folder.path());
    open().add({Ban{kAdaKey, "Ada"}});
    const std::string backup = folder.write("backup.db", e2e::readFile(path));
    Archive archive = open();
    archive.add({BanLifted{kAdaKey}});
    archive.flush();
    std::rename(backup.c_str(), path.c_str());
    EXPECT_FALSE(archive.flush());
    EXPECT_TRUE(keepsOut(archive, kAdaKey));
}

TEST_F(Storage, AnEditedFileCannotRunForEver) {
    open().add({Ban{kAdaKey, "Ada"}});
    runSql(
        "ALTER TABLE bans RENAME TO old;"
        "CREATE VIEW bans AS WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT old.* FROM n, "
        "old");
    EXPECT_FALSE(readRecords(folder.path()));
}

TEST_F(Storage, AFileFromANewerVersionOrAnotherProgramIsLeftAlone) {
    for (const auto& [script, cause] : {std::pair("CREATE TABLE recipes (name)", "another program"),
                                        std::pair("PRAGMA user_version = 3", "newer Snakeway")}) {
        runSql(script);
        const std::string before = e2e::readFile(databasePath(folder.path()));
        open().add({Ban{kAdaKey, "Ada"}});
        EXPECT_TRUE(e2e::mentions(readRecords(folder.path()).problem().message, {cause}));
        EXPECT_EQ(e2e::readFile(databasePath(folder.path())), before);
    }
}

TEST_F(Storage, LookingAtAnEmptyFolderMakesNoFile) {
    EXPECT_EQ(scoresAsJson(stored()), R"({"scores":[],"cups":[]})");
    EXPECT_TRUE(e2e::filesIn(folder.path()).empty());
}

/// The sample must never be made again: it stands for the files that people already have.
TEST_F(Storage, OpensAndAddsToAFileOfSchemaOne) {
    folder.write("scores.db", e2e::readFile(e2e::sourcePath("tests/server/shell/schema-1.db")));
    runSql("INSERT INTO scores SELECT mode, player, 'Guest', 4, date FROM scores WHERE score = 31");
    const std::string before = e2e::readFile(databasePath(folder.path()));
    const std::string oldBoard = "小明 57, Ada 31, Guest 4; best 0";
    EXPECT_EQ(textOf(stored().tableFor(kOldSnake, {kAdaKey})), oldBoard);
    EXPECT_EQ(e2e::readFile(databasePath(folder.path())), before) << "looking changes nothing";

    open().add({ScoreRecord{nameOf(kSnake), {kAdaKey}, "Ada", 20}});
    const Records records = stored();
    EXPECT_EQ(textOf(records.tableFor(kOldSnake, {kAdaKey})), oldBoard);
    EXPECT_EQ(textOf(records.tableFor(kSnake, {kAdaKey})), "Ada 20; best 20");
    EXPECT_EQ(records.bans(), (std::vector<Ban>{{{4}, "Loud", std::nullopt, 1798891200},
                                                {{5}, "Louder", kHall, 1798891200}}));
    EXPECT_EQ(records.cups().at(0).lines,
              (std::vector<CupLine>{{1, {kAdaKey, 1, PersonId::kKnownByName}, "Ada", 18},
                                    {2, {{}, 2, PersonId::kKnownByName}, "Bot", 12}}));
}

}  // namespace
}  // namespace snakeway
