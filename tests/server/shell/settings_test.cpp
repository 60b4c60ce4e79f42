#include <fmt/format.h>

#include "server/shell/console/console.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "tests/e2e/harness/expect.hpp"

namespace snakeway {
namespace {

using e2e::mentions;

class Settings : public testing::Test {
protected:
    Result<ServerSettings> load(std::string_view file, std::vector<Assignment> assignments = {}) {
        return loadSettings(
            {.configFile = folder.write("party.toml", file), .assignments = std::move(assignments)});
    }

    std::string faultOf(std::string_view file, std::vector<Assignment> assignments = {}) {
        const Result<ServerSettings> settings = load(file, std::move(assignments));
        return settings ? "no fault" : settings.problem().message;
    }

    e2e::TempFolder folder;
};

TEST_F(Settings, DefaultsAreThoseOfTheManual) {
    const ServerSettings settings = *load("");
    EXPECT_EQ(modeText(settings.options), "highway");
    EXPECT_EQ(settings.options.bots, 4);
    EXPECT_EQ(settings.options.maxSpectators, 768);
    EXPECT_EQ(settings.options.game.seconds, 120);
    EXPECT_EQ(settings.bind, "all");
    EXPECT_FALSE(settings.port);
    EXPECT_TRUE(settings.record);
}

TEST_F(Settings, AssignmentsOverrideTheFileAndEachOther) {
    const ServerSettings settings = *load("mode = 'cup'\nbots = 9\nbot_level = 'hard'\n[snake]\nwrap = true",
                                          {{"bots=2"}, {" bots = 3 "}, {"hunt.flee=On"}, {"name=a=b"}});
    EXPECT_TRUE(settings.options.cup);
    EXPECT_EQ(settings.options.bots, 3);
    EXPECT_EQ(settings.options.botLevel, BotLevel::Hard);
    EXPECT_EQ(settings.options.name, "a=b");
    EXPECT_TRUE(settings.options.game.snakeWrap);
    EXPECT_TRUE(settings.options.game.huntFlee);
    EXPECT_FALSE(settings.options.game.huntRecenter);
}

TEST_F(Settings, ReadsAFileAsNotepadSavesIt) {
    const auto clean = load("name = \"Cường\"\n[match]\nseconds = 45\n");
    const auto notepad = load("\xEF\xBB\xBFname = \"Cường\"  \r\n\r\n[match]\t\r\nseconds = 45 ");
    EXPECT_EQ(notepad->options.game.seconds, 45);
    EXPECT_EQ(settingsAsToml(*notepad), settingsAsToml(*clean));
}

TEST_F(Settings, NamesTheEncodingOfAFileItCannotRead) {
    EXPECT_TRUE(mentions(faultOf(std::string_view("\xFF\xFE"
                                                  "b\0o\0t\0",
                                                  8)),
                         {"party.toml:1", "UTF-8"}));
    EXPECT_TRUE(mentions(faultOf("bots = 1\nname = 'Caf\xE9'"), {"party.toml:", "UTF-8"}));
}

TEST_F(Settings, AnUnknownKeyGetsItsLineAndTheNearestKey) {
    EXPECT_TRUE(
        mentions(faultOf("\n[match]\nsecnods = 5"), {"party.toml:3", "match.secnods", "is match.seconds"}));
    EXPECT_TRUE(mentions(faultOf("lives = 5"), {"party.toml:1", "is match.lives"}));
    EXPECT_TRUE(mentions(faultOf("[match]\nbots = 5"), {"party.toml:2", "is bots"}));
    EXPECT_TRUE(mentions(faultOf("", {{"Max-Players=2"}}), {"--set", "is max_players"}));
}

TEST_F(Settings, ABadValueGetsItsLineAndWhatIsAllowed) {
    EXPECT_TRUE(
        mentions(faultOf("mode = 'snek'"), {"party.toml:1", "snek", "snake, racer, hunt, highway or cup"}));
    EXPECT_TRUE(mentions(faultOf("\n\nbots = 257"), {"party.toml:3", "257", "0 to 256"}));
    EXPECT_TRUE(mentions(faultOf("bots = [1]"), {"party.toml:1", "one value"}));
    EXPECT_TRUE(mentions(faultOf("mode = snake"), {"party.toml:1", "in quotes"}));
    EXPECT_TRUE(mentions(faultOf("", {{"bots"}}), {"KEY=VALUE"}));
    for (const char* wrong : {"bots=-1", "bots=", "bots=1.5", "bots=3x", "bots=99999999999999999999",
                              "port=65536", "chat=maybe", "bind=localhost", "name=\xE2\x80\x8B", "seed=-1",
                              "snake.arena=", "name=12345678901234567890123456789012345678901"}) {
        EXPECT_TRUE(mentions(faultOf("", {{wrong, "--flag"}}), {"--flag: ", "cannot be", "It takes"}))
            << wrong;
    }
}

TEST_F(Settings, ReportsEveryFaultInTheOrderOfTheFile) {
    const std::string faults = faultOf("zebra = 1\nbots = -1\n");
    EXPECT_TRUE(mentions(faults, {"party.toml:1", "party.toml:2"}));
    EXPECT_LT(faults.find("party.toml:1"), faults.find("party.toml:2"));
}

TEST_F(Settings, RefusesAFileThatIsMissingEndlessOrAFolder) {
    for (const std::string& path : {folder / "missing.toml", folder.path(), std::string("/dev/zero")}) {
        const auto settings = loadSettings({.configFile = path});
        ASSERT_FALSE(settings);
        EXPECT_TRUE(mentions(settings.problem().message, {path}));
    }
}

TEST_F(Settings, EveryChoiceSurvivesPrintingAndReadingBack) {
    for (const Setting& setting : settingTable()) {
        for (const std::string& choice : setting.value.choices) {
            const auto chosen = load("", {{setting.key + "=" + choice}});
            ASSERT_TRUE(chosen) << chosen.problem().message;
            EXPECT_EQ(setting.value.write(*load(settingsAsToml(*chosen))), choice) << setting.key;
        }
    }
    for (const std::string name : {"2027", "true", R"(a "b" \c 'd' # {} 小明)"}) {
        EXPECT_EQ(load(settingsAsToml(*load("", {{"name=" + name}})))->options.name, name);
    }
}

TEST_F(Settings, APasswordIsReadBesideTheFileAndNeverShown) {
    folder.write("secret.txt", "\xEF\xBB\xBFopen sesame\r\n");
    const ServerSettings settings = *load("password_file = 'secret.txt'");
    EXPECT_EQ(settings.options.password, "open sesame");
    EXPECT_FALSE(mentions(settingsAsToml(settings), {"sesame"}));
    for (const std::string& fault : {faultOf("password = 'sesame'"), faultOf("", {{"password=sesame"}})}) {
        EXPECT_TRUE(mentions(fault, {"SNAKEWAY_PASSWORD"}));
        EXPECT_FALSE(mentions(fault, {"sesame"}));
    }
    EXPECT_TRUE(mentions(faultOf("password_file = 'gone.txt'"), {"party.toml:1", folder / "gone.txt"}));
}

TEST_F(Settings, AnArenaIsBuiltInOrAFile) {
    const std::string name(builtInArenaNames().front());
    EXPECT_EQ(load("", {{"snake.arena=" + name}})->options.game.arena, builtInArena(name));
    EXPECT_FALSE(load("", {{"snake.arena=" + name}, {"snake.arena=none"}})->options.game.arena);

    std::string drawing;
    for (int row = 0; row < 20; ++row) {
        drawing += row == 3 ? "...#................\r\n" : "....................\r\n";
    }
    folder.write("mine.txt", drawing);
    EXPECT_TRUE(load("snake.arena = 'mine.txt'")->options.game.arena->blocked.at(3 * 20 + 3));
    folder.write("mine.txt", drawing.replace(22, 1, "?"));
    EXPECT_TRUE(mentions(faultOf("snake.arena = 'mine.txt'"), {"party.toml:1", "mine.txt:2"}));
}

TEST_F(Settings, ThePanelHasEveryModesOwnSwitches) {
    const std::vector<SettingView> views = viewOf({});
    for (const ModeSwitch& own : modeSwitches()) {
        const auto view = std::ranges::find(views, own.key, &SettingView::key);
        ASSERT_NE(view, views.end());
        EXPECT_TRUE(view->onPanel);
        EXPECT_EQ(view->mode, own.mode);
    }
}

TEST(Manual, ListsEverySetting) {
    std::string table = "| key | default | takes | `set` | what it does |\n|---|---|---|---|---|\n";
    for (const Setting& setting : settingTable()) {
        const std::string usual = setting.value.write({});
        table +=
            fmt::format("| `{}` | {} | {} | {} | {} |\n", setting.key, usual.empty() ? "" : "`" + usual + "`",
                        setting.value.allowed, setting.reach == Reach::AtStart ? "no" : "yes", setting.help);
    }
    EXPECT_TRUE(e2e::contains(e2e::readFile(e2e::sourcePath("docs/settings.md")), "\n\n" + table + "\n"))
        << "Put this table in docs/settings.md:\n"
        << table;
}

TEST(Manual, ListsEveryCommand) {
    EXPECT_TRUE(e2e::contains(e2e::readFile(e2e::sourcePath("docs/hosting.md")), consoleHelp()))
        << "Put this in docs/hosting.md:\n"
        << consoleHelp();
}

TEST_F(Settings, TextWithoutQuotesIsTakenAsTyped) {
    for (const std::string name :
         {"1.10", "1e3", "0x10", "1_000", "+5", "inf", "2027-01-04", "20:00:00.50", "true"}) {
        EXPECT_EQ(load("\xEF\xBB\xBFname = " + name)->options.name, name);
        EXPECT_EQ(load("# Даша\r\nname =\t" + name + "  # too\r\n")->options.name, name);
    }
    EXPECT_EQ(load("[match]\nseconds = 1_000")->options.game.seconds, 1000);
    EXPECT_TRUE(mentions(faultOf("bots = 1.10"), {"\"1.10\""}));
    EXPECT_EQ(load("", {{"bind=127.0.0.1\u00A0"}})->bind, "127.0.0.1");
}

}  // namespace
}  // namespace snakeway
