#include <filesystem>

#include <unistd.h>

#include "tests/e2e/cli/cli.hpp"

// Each limit of docs/security.md that a file, a flag or a line can pass, tried far past it. A sanitizer needs
// more memory than the cap allows, so scripts/sanitize leaves this suite out.

namespace snakeway::e2e {
namespace {

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int time = 0; time < times; ++time) {
        text += part;
    }
    return text;
}

class Limits : public testing::Test {
protected:
    /// Seconds of processor time, which a busy machine does not use up.
    static Arguments cap() {
        return {"prlimit", "--data=" + std::to_string(256 << 20), "--cpu=10", "--core=0"};
    }

    static void putUnderCap(Process& process) {
        ASSERT_EQ(run(through(cap(), {"--pid", std::to_string(process.id())})).status, 0);
    }

    [[nodiscard]] Arguments capped(std::string_view name, const Arguments& arguments) const {
        return through(cap(), program(name, folder.path(), arguments));
    }

    void expectCliRefuses(const Arguments& arguments, int status, const std::string& cause) const {
        expectRefusal(run(capped("snakeway-cli", arguments)), status, {cause});
    }

    void expectSettingsRefused(Arguments arguments, const std::string& cause) const {
        arguments.emplace_back("--check-config");
        const Finished refused = run(capped("snakeway-server", arguments));
        expectRefusal(refused, 2, {cause});
        EXPECT_LT(refused.errors.size(), 5000U) << "the message should not repeat all of the input";
    }

    /// 64 GiB, which takes no room on the disk.
    [[nodiscard]] std::string hugeFile(std::string_view start) const {
        std::string path = folder.write("huge", start);
        std::filesystem::resize_file(path, std::uint64_t{64} << 30U);
        return path;
    }

    TempFolder folder;
    std::string hugeText = std::string(100'000, 'a');
};

TEST_F(Limits, HugeAndEndlessFilesOfText) {
    for (const std::string& path : {hugeFile(hugeText), std::string("/dev/zero")}) {
        expectSettingsRefused({"--config", path}, "larger than 1 MiB");
        expectSettingsRefused({"--set", "snake.arena=" + path}, "larger than 1 MiB");
        expectSettingsRefused({"--password-file", path}, path);
        expectCliRefuses({"pipe", "127.0.0.1:9", "--password-file", path}, 2, path);
    }
}

TEST_F(Limits, SettingsThatAreDeepOrMany) {
    std::string manyKeys;
    for (int key = 0; key < 100'000; ++key) {
        manyKeys += "k" + std::to_string(key) + "=1\n";
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a = " + repeated("[", 1'000'000), "nested"},
        {"a = " + repeated("{a=", 300'000), "nested"},
        {repeated("a.", 500'000) + "a = 1", "over 2000 dots"},
        {"[" + repeated("a.", 500'000) + "a]", "over 2000 dots"},
        {repeated("a.", 2000) + "a = 1", "no setting"},
        {manyKeys, "no setting"},
        {"name = '" + repeated(hugeText, 10) + "'", "1 to 40 visible characters"},
        {"name = 'a" + repeated("\u302E\U0001D165", 100'000) + "'", "1 to 40 visible characters"},
        {"bots = " + repeated("9", 1'000'000), "party.toml:1"}};
    for (const auto& [text, cause] : cases) {
        expectSettingsRefused({"--config", folder.write("party.toml", text)}, cause);
    }
}

TEST_F(Limits, AnArenaThatIsTooWideOrTooTall) {
    for (const std::string& text : {repeated(".", 1'000'000), repeated("........\n", 100'000)}) {
        expectSettingsRefused({"--set", "snake.arena=" + folder.write("yard.txt", text)}, "8 to 128 cells");
    }
}

TEST_F(Limits, FlagsThatAreTooLongOrTooLarge) {
    const std::string hugeNumber = repeated("9", 30);
    expectSettingsRefused({"--name", hugeText}, "1 to 40 visible characters");
    expectSettingsRefused({"--bots", hugeNumber}, "0 to 256");
    expectSettingsRefused({"--max-players", hugeNumber}, "0 to 256");
    expectSettingsRefused({"--max-spectators", hugeNumber}, "0 to 4096");
    for (const std::string& name : {hugeText, std::string("sixteen letters. x")}) {
        expectCliRefuses({"pipe", "127.0.0.1:9", "--name", name}, 2, "16 characters at most");
    }
    expectCliRefuses({"pipe", "127.0.0.1:9", "--name", " "}, 2, "visible");
    expectCliRefuses({"pipe", hugeText}, 2, "is not an address");
    expectCliRefuses({"pipe", "127.0.0.1:9", "--seconds", hugeNumber}, 2, "a year");
    expectCliRefuses({"bots", "127.0.0.1:9", "--seconds", "1", "--count", hugeNumber}, 2, "4096");
    expectRefusal(run(capped("snakeway-server", {"ctl", "say", hugeText})), 2, {"8192 bytes at most"});
}

TEST_F(Limits, AHugeOrEndlessReplay) {
    const std::string sample = readFile(samplePath("0.1.0/racer.swreplay"));
    expectCliRefuses({"replay", "info", hugeFile(sample)}, 1, "512 MiB or more");
    const Arguments endlessAfterThePreamble{"sh", "-c", R"(cat "$0" /dev/zero | "$@")",
                                            folder.write("start", sample.substr(0, 16))};
    expectRefusal(
        run(through(endlessAfterThePreamble, capped("snakeway-cli", {"replay", "info", "/dev/stdin"}))), 1,
        {"damaged from its start"});
}

TEST_F(Limits, AHugeFileInPlaceOfTheScores) {
    std::filesystem::rename(hugeFile(hugeText), folder / "scores.db");
    expectRefusal(run(capped("snakeway-server", {"scores"})), 1, {"not a database"});
}

TEST_F(Limits, ConsoleTextThatIsTooLongChangesNothing) {
    TestServer server({"--name", "Hall"});
    putUnderCap(server.process());
    const auto ada = seat(server, "Ada");
    const std::vector<std::pair<std::string, std::size_t>> commands{{"say ", 200},       {"kick Ada ", 200},
                                                                    {"ban Ada ", 200},   {"quit ", 200},
                                                                    {"rename Ada ", 16}, {"set name ", 40}};
    for (const auto& [command, most] : commands) {
        for (const std::size_t length : {most + 1, std::size_t{8000}}) {
            expectRefusal(server.ctl(command + hugeText.substr(0, length)), 1,
                          {std::to_string(most), "characters"});
        }
    }
    EXPECT_TRUE(mentions(order(server, "status"), {"Hall", "Ada"}));
    EXPECT_FALSE(mentions(ada->process().output(), {"aaa"}));
    order(server, "say " + repeated("é", 200));
    waitForChat(*ada, repeated("é", 200));
}

TEST_F(Limits, ALineLargerThanMemoryIsRefusedBeforeItEnds) {
    TestServer server;
    const auto ada = seat(server, "Ada");
    const std::string megabyte(1 << 20, 'a');
    for (const auto& [process, cause] :
         {std::pair(&server.process(), "8192 bytes at most"), {&ada->process(), "longer than 64 KiB"}}) {
        putUnderCap(*process);
        process->write(megabyte);
        process->waitForError(cause);
        for (int written = 1; written < 260; ++written) {
            process->write(megabyte);
        }
        process->write("\n");
    }
    server.process().writeLine("say from the console");
    waitForChat(*ada, "from the console");
    ada->process().writeLine(R"({"chat":"from the pipe"})");
    waitForChat(*ada, "from the pipe");
}

TEST_F(Limits, PipeInputThatIsDeepOrTooLongIsSkippedWhole) {
    const TestServer server;
    const auto ada = seat(server, "Ada");
    putUnderCap(ada->process());
    ada->process().writeLine(R"({"move":)" + repeated("[", 32'000) + repeated("]", 32'000) + "}");
    ada->process().waitForError(R"(line 1 is skipped: "move" must be)");
    ada->process().writeLine(R"({"chat":")" + hugeText.substr(0, 60'000) + R"("})");
    ada->process().waitForError(R"(line 2 is skipped: "chat" can have 200 characters at most)");
    ada->process().writeLine(R"({"chat":"short"})");
    EXPECT_EQ(ada->waitFor("chat", [](const json& chat) { return chat.at("from") == "Ada"; }).at("text"),
              "short");
}

TEST_F(Limits, PipeOutputThatIsNotReadStopsGrowing) {
    // Thousands of walls make each world about 150 KB.
    const std::string arena = repeated(repeated("#.", 64) + "\n" + repeated(".", 128) + "\n", 64);
    const TestServer server(
        {"--mode", "snake", "--bots", "0", "--set", "snake.arena=" + folder.write("posts.txt", arena)});
    Process deaf(
        through(withUnreadOutput(folder / "unread"), capped("snakeway-cli", {"pipe", server.address()})));
    deaf.waitForError("worlds are left out");

    const auto residentMegabytes = [statm = "/proc/" + std::to_string(deaf.id()) + "/statm"] {
        const std::string sizes = readFile(statm);
        return std::stol(sizes.substr(sizes.find(' '))) * sysconf(_SC_PAGESIZE) >> 20;
    };
    const long atTheLimit = residentMegabytes();
    const int sent = statusOf(server).at("snapshots");
    ASSERT_TRUE(eventually([&] { return statusOf(server).at("snapshots") > sent + 180; }));
    // Those worlds would have been 27 MB, and the client's own history of them is full by now.
    EXPECT_LT(residentMegabytes(), atTheLimit + 10);
    EXPECT_EQ(deaf.stop(), 0);
}

}  // namespace
}  // namespace snakeway::e2e
