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
        launch = std::async(std::launch::async, loadIdentity, folder.path(), Copies::ShareAKey);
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

    running[5].lock.reset();
    EXPECT_EQ(loadIdentity(folder.path()).identity.copy, running[5].identity.copy);
}

TEST(StoredIdentity, AKeyThatWentThroughNotepadIsTheSameKey) {
    const TempFolder folder;
    const Secret seed = loadIdentity(folder.path()).identity.seed;
    folder.write("player.key", "\xEF\xBB\xBF" + e2e::readFile(folder / "player.key").substr(0, 64) + " \r\n");
    EXPECT_EQ(loadIdentity(folder.path()).identity.seed, seed);
}

TEST(StoredIdentity, CopiesThatAreStrangersKeepKeysOfTheirOwn) {
    const e2e::TempFolder folder;
    const StoredIdentity first = loadIdentity(folder.path(), Copies::AreStrangers);
    const Secret second = loadIdentity(folder.path(), Copies::AreStrangers).identity.seed;
    EXPECT_NE(second, first.identity.seed);
    EXPECT_EQ(loadIdentity(folder.path(), Copies::AreStrangers).identity.seed, second);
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
    for (const char* text : {"open sesame", "open sesame\n", "\xEF\xBB\xBFopen sesame \t\r\nmore\r\n"}) {
        EXPECT_EQ(*findPassword(folder.write("password", text)), "open sesame");
    }
}

TEST(PasswordFile, ABadOneNamesTheCause) {
    const TempFolder folder;
    const auto cause = [](const std::string& path) { return findPassword(path).problem().message; };
    EXPECT_TRUE(e2e::contains(cause(folder / "missing"), "No such file"));
    EXPECT_TRUE(e2e::contains(cause(folder.path()), "directory"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("empty", "\r\n")), "is empty"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("wide", std::string("\xFF\xFEo\0k\0", 6))), "UTF-16"));
    EXPECT_TRUE(e2e::contains(cause(folder.write("long", std::string(5000, 'a'))), "too long"));
}

}  // namespace
}  // namespace snakeway
