#include <csignal>

#include "tests/e2e/cli/cli.hpp"

namespace snakeway::e2e {
namespace {

std::string sampleReplay() {
    return samplePath("0.1.0/racer.swreplay");
}

std::string firstRecordingIn(const std::string& dataDir) {
    EXPECT_TRUE(eventually([&] { return !filesIn(dataDir + "/replays").empty(); }));
    return filesIn(dataDir + "/replays").at(0);
}

TEST(CliReplay, InfoNamesTheMatchAndItsFormat) {
    EXPECT_TRUE(mentions(runCli({"replay", "info", sampleReplay()}).output,
                         {"Attic party", "racer", "18.0 s", "0.1.0 (replay format 1)", "38  Adder (bot)"}));
}

TEST(CliReplay, ADamagedOnePlaysUpToTheDamageAndFails) {
    const TempFolder folder;
    std::string bytes = readFile(sampleReplay());
    bytes[bytes.size() / 2] ^= 1;
    const std::string path = folder.write("damaged.swreplay", bytes);
    for (const char* command : {"info", "verify", "dump"}) {
        const Finished finished = runCli({"replay", command, path});
        EXPECT_EQ(finished.status, 1);
        EXPECT_TRUE(contains(finished.errors, "damaged") && contains(finished.errors, "plays up to"));
    }
    const std::string whole = runCli({"replay", "dump", sampleReplay()}).output;
    const std::string part = runCli({"replay", "dump", path}).output;
    EXPECT_TRUE(whole.starts_with(part));
    EXPECT_GT(part.size(), whole.size() / 4);
    EXPECT_LT(part.size(), whole.size());
}

TEST(CliReplay, WhatIsNotAReplayIsNamed) {
    const TempFolder folder;
    expectRefusal(runCli({"replay", "info", folder / "missing"}), 1, {folder / "missing", "No such file"});
    expectRefusal(runCli({"replay", "dump", folder.path()}), 1, {"directory"});
    for (const std::string& path : {folder.write("empty", ""), std::string("/dev/zero")}) {
        expectRefusal(runCli({"replay", "verify", path}), 1, {path, "not a Snakeway replay"});
    }
}

TEST(CliReplay, ItCanComeThroughAPipe) {
    const Finished verified = run({"sh", "-c", R"(cat "$1" | "$0" replay verify /dev/stdin)",
                                   programPath("snakeway-cli"), sampleReplay()});
    EXPECT_TRUE(contains(verified.output, "complete")) << verified.errors;
}

TEST(CliReplay, AMatchThatEveryoneLeavesIsClosed) {
    const TestServer server({"--auto-start"});
    EXPECT_EQ(runCli({"pipe", server.address(), "--seconds", "0.2"}).status, 0);
    const std::string path = firstRecordingIn(server.dataDir());
    EXPECT_TRUE(eventually([&] { return contains(runCli({"replay", "verify", path}).output, "complete"); }));
}

TEST(CliReplay, OutputThatCannotBeWrittenIsAFailure) {
    for (const char* command : {"info", "dump"}) {
        expectRefusal(run({"sh", "-c", "exec \"$@\" >/dev/full", "sh", programPath("snakeway-cli"), "replay",
                           command, sampleReplay()}),
                      1, {"No space left"});
    }
}

TEST(CliReplay, AfterKillNineItDumpsWhatPipeSaw) {
    TestServer server({"--auto-start"});
    Pipe watcher(server.address(), {"--spectate"});
    const std::int64_t began = watcher.waitForPhase("playing").at("tick");
    const std::string path = firstRecordingIn(server.dataDir());
    // The match lasts longer than this waits, so the recording must reach the disk while it goes on.
    ASSERT_TRUE(eventually([&] {
        return contains(runCli({"replay", "dump", path}).output,
                        R"("tick":)" + std::to_string(began + 60) + ",");
    }));
    server.process().signal(SIGKILL);
    server.process().wait();
    watcher.process().stop();

    const Finished dump = runCli({"replay", "dump", path});
    EXPECT_EQ(dump.status, 0);
    EXPECT_TRUE(contains(dump.errors, "unfinished"));
    const std::vector<json> recorded = linesOfType(dump.output, "world");
    const std::vector<json> seen = linesOfType(watcher.process().output(), "world");
    const std::int64_t first = recorded.front().at("tick");
    const std::int64_t last = recorded.back().at("tick");
    EXPECT_GE(last, began + 60);
    for (const json& world : seen) {
        if (const std::int64_t tick = world.at("tick"); tick >= first && tick <= last) {
            ASSERT_EQ(world, recorded.at(tick - first));
        }
    }
}

TEST(CliReplay, AServerKeepsToItsBudgetByRemovingOnlyWhatItRecorded) {
    const TempFolder data;
    const std::string big = readFile(sampleReplay()) + std::string(1 << 20, '\0');
    // Returns the new recording, grown past the smaller budget.
    const auto record = [&](const std::string& name, const std::string& megabytes) {
        const std::vector<std::string> before = filesIn(data / "replays");
        TestServer server({"--auto-start", "--data-dir", data.path(), "--name", name, "--set",
                           "replays.megabytes=" + megabytes});
        EXPECT_EQ(runCli({"pipe", server.address(), "--seconds", "0.5"}).status, 0);
        EXPECT_EQ(server.process().stop(), 0);
        std::vector<std::string> added;
        std::ranges::set_difference(filesIn(data / "replays"), before, std::back_inserter(added));
        EXPECT_TRUE(contains(runCli({"replay", "verify", added.at(0)}).output, "complete"));
        return data.write(added[0].substr(data.path().size() + 1), big);
    };
    std::vector<std::string> kept{data.write("replays/auto-2020-01-01-000000-snake-00000000.swreplay", big),
                                  record("Den", "10000"), record("Attic", "1")};
    record("Den", "1");
    kept.push_back(record("Den", "1"));
    std::ranges::sort(kept);
    EXPECT_EQ(filesIn(data / "replays"), kept);
}

TEST(CliReplay, AFullDiskIsReportedAndTheMatchGoesOn) {
    const TempFolder data;
    Process server(serverThrough({"prlimit", "--fsize=24576"}, data,
                                 {"--auto-start", "--mode", "snake", "--bots", "100"}));
    Pipe watcher(addressOf(server), {"--spectate"});
    server.waitForError("is not recorded");
    watcher.freshWorld();
    watcher.waitForPhase("playing");
    EXPECT_EQ(runCli({"replay", "verify", firstRecordingIn(data.path())}).status, 0);
}

}  // namespace
}  // namespace snakeway::e2e
