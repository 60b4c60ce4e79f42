#include <algorithm>
#include <filesystem>
#include <future>
#include <set>

#include <gtest/gtest.h>

#include "system/program/password.hpp"
#include "system/program/stored_identity.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway {
namespace {

using e2e::TempFolder;

TEST(StoredIdentity, IsMadeOnceForItsOwnerOnly) {
    const TempFolder folder;
    const Identity first = loadIdentity(folder / "new/folder").identity;
    const StoredIdentity again = loadIdentity(folder / "new/folder");
    EXPECT_FALSE(again.problem);
    EXPECT_EQ(again.identity.seed, first.seed);
    EXPECT_EQ(again.identity.copy, first.copy);
    EXPECT_NE(loadIdentity(folder / "other").identity.seed, first.seed);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder / "new/folder/player.key").permissions(),
              perms::owner_read | perms::owner_write);
}

TEST(StoredIdentity, CopiesThatStartTogetherShareAKeyAndAreDifferentPlayers) {
    const TempFolder folder;
    std::vector<std::future<StoredIdentity>> launches(8);
    for (auto& launch : launches) {
        launch = std::async(std::launch::async, loadIdentity, folder.path(), Role{});
    }
    std::vector<StoredIdentity> running;
    std::set<Secret> seeds;
    std::set<std::uint64_t> copies;
    for (auto& launch : launches) {
        const StoredIdentity& stored = running.emplace_back(launch.get());
        EXPECT_FALSE(stored.problem);
        seeds.insert(stored.identity.seed);
        copies.insert(stored.identity.copy);
    }
    EXPECT_EQ(seeds.size(), 1U);
    EXPECT_EQ(copies.size(), launches.size());

    running[5].slot.reset();
    EXPECT_EQ(loadIdentity(folder.path()).identity.copy, running[5].identity.copy);
}

TEST(StoredIdentity, AKeyThatWentThroughNotepadIsTheSameKey) {
    const TempFolder folder;
    const Secret seed = loadIdentity(folder.path()).identity.seed;
    folder.write("player.key", "\xEF\xBB\xBF" + e2e::readFile(folder / "player.key").substr(0, 64) + " \r\n");
    EXPECT_EQ(loadIdentity(folder.path()).identity.seed, seed);
}

TEST(StoredIdentity, EveryBotHasAKeyOfItsOwnAndLeavesTheOwnersSlotAlone) {
    const TempFolder folder;
    const StoredIdentity first = loadIdentity(folder.path(), {.bot = true});
    const StoredIdentity watcher = loadIdentity(folder.path(), {.bot = true, .watches = true});
    const Secret second = loadIdentity(folder.path(), {.bot = true}).identity.seed;
    const Identity owner = loadIdentity(folder.path()).identity;
    EXPECT_EQ((std::set{first.identity.seed, watcher.identity.seed, second, owner.seed}).size(), 4U);
    EXPECT_EQ(slotOf(owner.copy), 0);
    EXPECT_EQ(loadIdentity(folder.path(), {.bot = true}).identity.seed, second);
}

TEST(StoredIdentity, ALinkToAKeyThatIsOutOfReachIsKept) {
    const TempFolder folder;
    std::filesystem::create_symlink(folder / "stick/player.key", folder / "player.key");
    EXPECT_TRUE(loadIdentity(folder.path()).problem);
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "player.key"));
}

class Slots : public ::testing::Test {
protected:
    StoredIdentity start(const std::string& name) { return loadIdentity(folder.path(), {.name = name}); }
    int slotFor(const std::string& name) { return slotOf(start(name).identity.copy); }

    void playTogether(const std::vector<std::string>& names) {
        std::vector<StoredIdentity> running;
        std::ranges::transform(names, std::back_inserter(running),
                               [this](const std::string& name) { return start(name); });
    }

    void waitADay() const {
        for (const std::string& path : e2e::filesIn(folder / "copies")) {
            std::filesystem::last_write_time(path,
                                             std::filesystem::last_write_time(path) - std::chrono::days(1));
        }
    }

    TempFolder folder;
};

TEST_F(Slots, ComeBackInAnyOrderAndANewcomerInheritsNone) {
    playTogether({"", "Ada", "Ben"});
    EXPECT_EQ(slotFor("Ben"), 2);
    EXPECT_EQ(slotFor("Cy"), 3);
    EXPECT_EQ(slotFor("Ada"), 1);
    EXPECT_EQ(slotFor(""), 0);
    waitADay();
    EXPECT_EQ(slotFor("Di"), 4);
    EXPECT_EQ(slotFor("Ben"), 2);
}

TEST_F(Slots, OnePersonMayChangeTheirNameAndRunAProjector) {
    const StoredIdentity projector = loadIdentity(folder.path(), {.watches = true});
    EXPECT_NE(slotOf(projector.identity.copy), 0);
    for (const char* name : {"Ada", "ada", "", "Ada B"}) {
        EXPECT_EQ(slotFor(name), 0) << name;
    }
    waitADay();
    EXPECT_EQ(slotFor("Countess"), 0);
}

TEST_F(Slots, TheOwnerGetsTheFirstOnceItIsNoLongerAnothers) {
    playTogether({"Ada", "Ben"});
    EXPECT_EQ(slotFor(""), 2);
    waitADay();
    EXPECT_EQ(slotFor(""), 0);
}

TEST_F(Slots, AnEveningCountsFromWhenAProgramEnds) {
    {
        const StoredIdentity ada = start("Ada");
        const StoredIdentity ben = start("Ben");
        waitADay();
    }
    EXPECT_EQ(slotFor(""), 2);
}

TEST(StoredIdentity, ADamagedKeyIsReportedAndKept) {
    for (const std::string& text : {std::string(), std::string(62, 'a'), std::string(63, 'a') + "x"}) {
        const TempFolder folder;
        const std::string path = folder.write("player.key", text);
        const StoredIdentity guest = loadIdentity(folder.path());
        ASSERT_TRUE(guest.problem);
        EXPECT_TRUE(e2e::contains(guest.problem->message, path + " is damaged"));
        EXPECT_EQ(e2e::readFile(path), text);
        EXPECT_NE(guest.identity.seed, loadIdentity(folder.path()).identity.seed);
    }
}

TEST(StoredIdentity, AFolderThatCannotBeMadeGivesAGuest) {
    const TempFolder folder;
    const std::string file = folder.write("file", "");
    const StoredIdentity guest = loadIdentity(file);
    ASSERT_TRUE(guest.problem);
    EXPECT_TRUE(e2e::contains(guest.problem->message, file));
}

TEST(PasswordFile, ReadsTheSameHoweverItWasSaved) {
    const TempFolder folder;
    for (const char* text : {"open sesame", "open sesame\n", "open sesame\rmore", "open\u00A0sesame\u200B",
                             "\xEF\xBB\xBFopen sesame \t\r\nmore\r\n"}) {
        EXPECT_EQ(*passwordFromFile(folder.write("password", text)), "open sesame");
    }
}

TEST(PasswordFile, ABadOneNamesTheCause) {
    const TempFolder folder;
    const auto cause = [](const std::string& path) { return passwordFromFile(path).problem().message; };
    EXPECT_TRUE(e2e::contains(cause(folder / "missing"), "No such file"));
    EXPECT_TRUE(e2e::contains(cause(folder.path()), "directory"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("empty", "\r\n")), "is empty"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("wide", std::string("\xFF\xFEo\0k\0", 6))), "UTF-16"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("ansi", "caf\xE9\r\n")), "ANSI"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("han", "\xFF\xFE\x0F\x5C\x0E\x66")), "UTF-16"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("unseen", "\u200B")), "visible"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("long", std::string(5000, 'a'))), "too long"));
}

}  // namespace
}  // namespace snakeway
