#include "client/desktop/platform/input_filter.hpp"

#include "client/ui/line_editor.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

constexpr Joystick kGamepad{.index = 1, .buttons = 11};
constexpr Joystick kTablet{.index = 2, .buttons = 5};

TEST(InputFilter, KnowsWhenTheNewestKeyIsLetGoWhateverElseIsHeld) {
    InputFilter filter;
    for (const Key key : {Key::Left, Key::F11, Key::F11}) {
        EXPECT_TRUE(filter.key({.key = key}, true));
        EXPECT_TRUE(filter.newestKeyHeld());
    }
    EXPECT_TRUE(filter.key({.key = Key::F11}, false));
    EXPECT_FALSE(filter.newestKeyHeld());
}

TEST(InputFilter, AltGrTypesALetterWhereCtrlIsAShortcut) {
    TextCanvas canvas;
    ScriptedWindow window(canvas);
    window.copied = "pasted";
    InputFilter filter;
    LineEditor editor("", 20);
    editor.insert("M");
    // As Windows reports a Polish ą and a Hungarian @.
    for (const auto& [key, text] : {std::pair{Key::A, "ą"}, {Key::V, "@"}}) {
        editor.handle(filter.key({.key = key, .letter = key, .control = true, .alt = true}, true).value(),
                      window);
        editor.handle(TextEvent{text}, window);
    }
    EXPECT_EQ(editor.text(), "Mą@");

    // Dvorak's V, and a Russian keyboard's, which has no Latin letter.
    editor.handle(filter.key({.key = Key::Period, .letter = Key::V, .control = true}, true).value(), window);
    editor.handle(filter.key({.key = Key::V, .control = true}, true).value(), window);
    EXPECT_EQ(editor.text(), "Mą@pastedpasted");
}

TEST(InputFilter, AHeldKeyRepeatsUntilItIsReleasedOrFocusIsLost) {
    InputFilter filter;
    const auto repeats = [&](bool down) {
        return std::get<KeyEvent>(filter.key({Key::Enter}, down).value()).repeat;
    };
    EXPECT_FALSE(repeats(true));
    EXPECT_TRUE(repeats(true));
    EXPECT_FALSE(repeats(false));
    EXPECT_FALSE(repeats(true));
    EXPECT_TRUE(std::holds_alternative<FocusLostEvent>(filter.focus(false).value()));
    EXPECT_FALSE(repeats(true));
}

TEST(InputFilter, ATabletIsNoGamepad) {
    InputFilter filter;
    for (const Joystick& joystick : {kGamepad, kTablet}) {
        const bool heard = joystick.index == kGamepad.index;
        EXPECT_EQ(filter.padPlug(joystick, true).has_value(), heard);
        EXPECT_EQ(filter.padStick(joystick, {1, 0}, {}).has_value(), heard);
        EXPECT_EQ(filter.padButton(joystick, 0, true).has_value(), heard);
        EXPECT_EQ(filter.padPlug({.index = joystick.index}, false).has_value(), heard);
    }
    EXPECT_TRUE(filter.padPlug({.index = kTablet.index, .buttons = 11}, true)) << "Its place is free again";
}

TEST(InputFilter, AGamepadIsHeardOnlyByTheWindowWithTheFocus) {
    InputFilter filter;
    for (const bool focused : {false, true}) {
        EXPECT_TRUE(filter.focus(focused));
        EXPECT_EQ(filter.padButton(kGamepad, 0, true).has_value(), focused);
        EXPECT_EQ(filter.padStick(kGamepad, {1, 0}, {}).has_value(), focused);
    }
}

}  // namespace
}  // namespace snakeway::rig
