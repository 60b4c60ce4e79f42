#include <filesystem>

#include "client/ui/line_editor.hpp"
#include "client/ui/wording.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

TEST(PreferenceFile, EveryValueReadsBack) {
    const e2e::TempFolder folder;
    Preferences chosen{.names = {"小明", "Cường", "Даша", "\"O'Neil\\{}"},
                       .effectsVolume = 0,
                       .musicVolume = 100,
                       .fullscreen = true,
                       .reducedMotion = true,
                       .frameRate = 144};
    rebind(chosen.keys, 3, Action::Boost, Key::RightControl);
    for (const char* address : {"a", "b", "c", "[::1]:5", "e", "c"}) {
        chosen.rememberServer(address);
    }
    EXPECT_EQ(chosen.recentServers, (std::vector<std::string>{"c", "e", "[::1]:5", "b"}));

    PreferenceFile file(folder / "new", {});
    file.values() = chosen;
    EXPECT_FALSE(file.save());
    PreferenceFile again(folder / "new", {});
    EXPECT_FALSE(again.damage());
    EXPECT_EQ(again.values(), chosen);
    EXPECT_EQ(e2e::filesIn(folder / "new").size(), 2U);
}

TEST(PreferenceFile, ReadsTheSameAsNotepadSavesIt) {
    const e2e::TempFolder folder;
    folder.write("settings.toml",
                 "\xEF\xBB\xBF[sound]  \r\nmusic = 10\t\r\n\r\n[player2]\r\nup = \"left ctrl\"");
    PreferenceFile file(folder.path(), {});
    EXPECT_FALSE(file.damage());
    EXPECT_EQ(file.values().musicVolume, 10);
    EXPECT_EQ(file.values().keys[1][0], Key::LeftControl);
}

TEST(PreferenceFile, NamesWhatIsWrongAndNeverOverwritesIt) {
    std::string deepKey = "a";
    for (int part = 0; part < 8000; ++part) {
        deepKey += ".a";
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[sound]\nmusic = 101", "line 2: \"music\" must be a whole number from 0 to 100"},
        {"[sound]\nmusic = 0.5", "line 2: \"music\" must be a whole number"},
        {"[sound]\nmusic = true", "line 2: \"music\" must be a whole number"},
        {"[sound]\n\nmuzak = 1", "line 3: [sound] has no setting \"muzak\""},
        {"music = 1", "line 1: \"music\" is in no [section]"},
        {"[display]\nfullscreen = 1", "true or false"},
        {"[player1]\nup = \"Escape\"", "\"up\" must be a key"},
        {"[player1]\nup = \"W\"\n[player2]\nleft = \"W\"", "line 4: \"left\" must be a key"},
        {"[player1]\nname = \" \"", "\"name\" must be a name"},
        {"[player1]\nname = \"Sixteen letters! And more\"", "of 1 to 16 characters"},
        {"[join]\nrecent = [1]", "a list of addresses"},
        {std::string("\xFF\xFE[\0s\0", 6), "UTF-8"},
        {std::string(20'000, '#'), "over 16 KiB"},
        {deepKey + "=1", "over 2000 dots"},
    };
    for (const auto& [content, cause] : cases) {
        const e2e::TempFolder folder;
        const std::string path = folder.write("settings.toml", content);
        PreferenceFile file(folder.path(), {});
        ASSERT_TRUE(file.damage()) << content;
        EXPECT_TRUE(file.damage()->message.starts_with(path));
        EXPECT_TRUE(e2e::contains(file.damage()->message, cause)) << file.damage()->message;
        file.values().effectsVolume = 5;
        EXPECT_FALSE(file.save());
        EXPECT_EQ(e2e::readFile(path), content);
    }
}

TEST(PreferenceFile, AKeyFromAnotherSetSwapsWithTheOneThatItReplaces) {
    const e2e::TempFolder folder;
    folder.write("settings.toml", "[player1]\nup = \"W\"");
    PreferenceFile file(folder.path(), {});
    EXPECT_FALSE(file.damage());
    EXPECT_EQ(file.values().keys[0][0], Key::W);
    EXPECT_EQ(file.values().keys[1][0], Key::Up);
}

TEST(PreferenceFile, TwoCopiesKeepEachOthersChanges) {
    const e2e::TempFolder folder;
    PreferenceFile player(folder.path(), {});
    PreferenceFile projector(folder.path(), {});
    player.values().names[0] = "Ada";
    rebind(player.values().keys, 0, Action::Up, Key::Z);
    EXPECT_FALSE(player.save());
    projector.values().rememberServer("den");
    EXPECT_FALSE(projector.save());
    projector.values().rememberServer("attic");
    EXPECT_FALSE(projector.save());

    Preferences both = player.values();
    both.recentServers = {"attic", "den"};
    EXPECT_EQ(PreferenceFile(folder.path(), {}).values(), both);
}

TEST(PreferenceFile, DamageDoneMeanwhileIsKeptAndOnceItIsMendedEveryChangeIsSaved) {
    const e2e::TempFolder folder;
    PreferenceFile file(folder.path(), {});
    const std::string path = folder.write("settings.toml", "[sound]\nmusic = loud");
    file.values().frameRate = 144;
    EXPECT_TRUE(file.save());
    EXPECT_EQ(e2e::readFile(path), "[sound]\nmusic = loud");

    folder.write("settings.toml", "[sound]\nmusic = 100");
    file.values().effectsVolume = 5;
    EXPECT_FALSE(file.save());
    EXPECT_FALSE(file.damage());
    EXPECT_EQ(PreferenceFile(folder.path(), {}).values(),
              (Preferences{.effectsVolume = 5, .musicVolume = 100, .frameRate = 144}));
}

TEST(PreferenceFile, AFolderThatCannotBeWrittenIsReportedOnceForEachChange) {
    const e2e::TempFolder folder;
    PreferenceFile file(folder.write("a-file", "") + "/below", {});
    file.values().musicVolume = 0;
    EXPECT_TRUE(file.save());
    EXPECT_FALSE(file.save());
}

TEST(PreferenceFile, WhatTheGameRemembersLeavesTheSettingsAlone) {
    const e2e::TempFolder folder;
    const std::string text = "# Mine\n[join]\nrecent = ['den']\n";
    const std::string path = folder.write("settings.toml", text);
    std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    PreferenceFile file(folder.path(), {});
    file.values().rememberServer("attic");
    EXPECT_FALSE(file.save());
    EXPECT_EQ(PreferenceFile(folder.path(), {}).values().recentServers,
              (std::vector<std::string>{"attic", "den"}));

    file.values().musicVolume = 0;
    EXPECT_TRUE(e2e::contains(file.save().value().message, path + " is read-only"));
    EXPECT_EQ(e2e::readFile(path), text);
}

TEST(PreferenceFile, ASaveChangesOnlyWhatChanged) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"# Даша\r\n[sound]\r\nmusic  =  100 # loud\r\neffects=0x10",
         "# Даша\r\n[sound]\r\nmusic  =  5 # loud\r\neffects=0x10"},
        {"\xEF\xBB\xBFsound.music = 100", "\xEF\xBB\xBFsound.music = 5"},
        {"[sound] # a\r\n\r\n[display]\r\n", "[sound] # a\r\nmusic = 5\r\n\r\n[display]\r\n"},
        {"[sound]\neffects = 1 # b", "[sound]\neffects = 1 # b\nmusic = 5"},
        {"sound.effects = 1\n[display]\n", "sound.effects = 1\nsound.music = 5\n[display]\n"},
        {"sound = { effects = 1 }", "sound = { music = 5, effects = 1 }"},
        {"sound = {}", "sound = { music = 5 }"},
        {"# c", "# c\n\n[sound]\nmusic = 5\n"},
    };
    for (const auto& [before, after] : cases) {
        const e2e::TempFolder folder;
        const std::string path = folder.write("settings.toml", before);
        PreferenceFile file(folder.path(), {});
        file.values().musicVolume = 5;
        EXPECT_FALSE(file.save());
        EXPECT_EQ(e2e::readFile(path), after);
    }
}

TEST(PreferenceFile, ASaveReplacesTextInAnyQuotes) {
    for (const std::string name : {"'小明'", R"("a\"b")", "'''\n小明'''", "\"\"\"a\\\n b\"\"\""}) {
        const e2e::TempFolder folder;
        const std::string path = folder.write("settings.toml", "player1 = { name = " + name + ", up = 'Z' }");
        PreferenceFile file(folder.path(), {});
        file.values().names[0] = "Даша";
        EXPECT_FALSE(file.save());
        EXPECT_EQ(e2e::readFile(path), "player1 = { name = \"Даша\", up = 'Z' }");
    }
}

TEST(PreferenceFile, ASaveKeepsAKeyThatOnlyASwapHadSet) {
    const e2e::TempFolder folder;
    folder.write("settings.toml", "[player1]\nup = \"W\"");
    PreferenceFile file(folder.path(), {});
    rebind(file.values().keys, 0, Action::Up, Key::Z);
    EXPECT_FALSE(file.save());
    EXPECT_EQ(PreferenceFile(folder.path(), {}).values(), file.values());
}

TEST(PreferenceFile, ASaveKeepsLinksAndTheMode) {
    namespace fs = std::filesystem;
    const e2e::TempFolder folder;
    const std::string real = folder.write("dotfiles/snakeway.toml", "[sound]\nmusic = 100\n");
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    fs::permissions(real, mode);
    fs::create_hard_link(real, folder / "twin");
    fs::create_symlink(real, folder / "settings.toml");
    PreferenceFile file(folder.path(), {});
    file.values().musicVolume = 5;
    EXPECT_FALSE(file.save());
    EXPECT_TRUE(fs::is_symlink(folder / "settings.toml"));
    EXPECT_EQ(e2e::readFile(folder / "twin"), "[sound]\nmusic = 5\n");
    EXPECT_EQ(fs::status(real).permissions(), mode);
}

TEST(LineEditor, WorksInWholeCharactersUpToItsLimit) {
    TextCanvas canvas;
    ScriptedWindow window(canvas);
    LineEditor editor("old", 5);
    window.copied = "小明\r\nДаша";
    editor.handle(KeyEvent{.key = Key::V, .control = true}, window);
    EXPECT_EQ(editor.text(), "小明Даш");
    for (const Key key : {Key::Left, Key::Backspace, Key::Home, Key::Left, Key::Delete, Key::Right}) {
        editor.handle(KeyEvent{key}, window);
    }
    editor.handle(TextEvent{"ờ"}, window);
    EXPECT_EQ(editor.text(), "明ờДш");
}

TEST(Painter, WrapsAtSpacesAndBreaksOnlyWordsThatCannotFit) {
    TextCanvas canvas;
    const Art art;
    const Painter painter(canvas, art);
    const Type tenWide{.size = 20};
    using Rows = std::vector<std::string>;
    EXPECT_EQ(painter.wrap("one two three\nfour", 70, tenWide), (Rows{"one two", "three", "four"}));
    EXPECT_EQ(painter.wrap("a 一二三四五六七", 40, tenWide), (Rows{"a 一二", "三四五六", "七"}));
    EXPECT_EQ(painter.wrap("ab", 1, tenWide), (Rows{"a", "b"}));
}

TEST(Painter, CutsLongTextShortBetweenCharacters) {
    TextCanvas canvas;
    const Art art;
    Painter painter(canvas, art);
    painter.begin(false);
    painter.text("Дашенька", {0, 0, 50, 20}, {.size = 20});
    painter.flush();
    canvas.present();
    EXPECT_EQ(canvas.words, "Даше…\n");
}

TEST(Wording, PlacesAndTimes) {
    std::string places;
    for (const int place : {1, 2, 3, 4, 11, 12, 13, 21, 111, 122}) {
        places += ordinal(place) + " ";
    }
    EXPECT_EQ(places, "1st 2nd 3rd 4th 11th 12th 13th 21st 111th 122nd ");
    EXPECT_EQ(clockText(secondsUntil(Tick(3601), Tick(0))), "1:01");
    EXPECT_EQ(secondsUntil(Tick(0), Tick(90)), 0);
}

}  // namespace
}  // namespace snakeway::rig
