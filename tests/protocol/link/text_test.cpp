#include <gtest/gtest.h>

#include "protocol/text/event_text.hpp"
#include "protocol/text/mode_text.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

TEST(Translate, FillsPlaceholdersInAnyOrder) {
    EXPECT_EQ(tr("{1} of {0}, {1}", std::string("Ada"), -3), "-3 of Ada, -3");
    EXPECT_EQ(tr("{} {long} {"), "{} {long} {");
}

TEST(Translate, NeverReadsAValueAsASentence) {
    EXPECT_EQ(tr("{0} and {1}", "a|{1}{n}", "%s"), "a|{1}{n} and %s");
}

TEST(Translate, ChoosesTheFormForTheCount) {
    EXPECT_EQ(trn("{0}: {n} cell", "{0}: {n} cells", 1, "Ada"), "Ada: 1 cell");
    EXPECT_EQ(trn("{0}: {n} cell", "{0}: {n} cells", 0, "Ada"), "Ada: 0 cells");
}

TEST(Translate, HidesTheNoteForTranslators) {
    EXPECT_EQ(tr("key|Left"), "Left");
}

TEST(ModeText, CoversEveryModeAndSwitch) {
    for (const ModeInfo& info : allModes()) {
        const ModeText& text = textOf(info.mode);
        EXPECT_EQ(text.mode, info.mode);
        EXPECT_FALSE(text.tips.empty());
        std::vector<std::string_view> unworded;
        for (const ModeSwitch& option : modeSwitches()) {
            if (option.mode == info.mode &&
                std::ranges::count(text.switches, option.key, &SwitchText::key) != 1) {
                unworded.push_back(option.key);
            }
        }
        EXPECT_EQ(unworded, std::vector<std::string_view>{});
    }
}

TEST(Events, AreWordedForTheirReader) {
    World world;
    world.players = {{.id = 1, .name = "Ada"}, {.id = 2, .name = "{} %s"}};
    const Event cutOff{.kind = EventKind::Death, .player = 2, .other = 1, .cause = DeathCause::Body};
    EXPECT_EQ(describe(cutOff, world, 2), "Ada cut you off");
    EXPECT_EQ(describe(cutOff, world, 1), "You cut {} %s off");
    EXPECT_EQ(describe(cutOff, World{}, kNobody), "Someone cut someone off");
    const auto line = [&](EventKind kind, PlayerId player, PlayerId other, DeathCause cause, int amount) {
        return describe({.kind = kind, .player = player, .other = other, .cause = cause, .amount = amount},
                        world, 2);
    };
    using enum DeathCause;
    EXPECT_EQ(line(EventKind::Death, 2, 0, Wall, 0), "You hit the wall");
    EXPECT_EQ(line(EventKind::Death, 2, 0, OwnBody, 0), "You ran into your own tail");
    EXPECT_EQ(line(EventKind::Death, 2, 1, HeadOn, 0), "You met Ada head-on");
    EXPECT_EQ(line(EventKind::Death, 2, 0, Traffic, 0), "You crashed into traffic");
    EXPECT_EQ(line(EventKind::Death, 2, 1, Traffic, 0), "Ada shoved you into traffic");
    EXPECT_EQ(line(EventKind::Cut, 0, 2, None, 1), "Traffic cut 1 cell off your tail");
    EXPECT_EQ(line(EventKind::Cut, 2, 1, None, 3), "You cut 3 cells off Ada's tail");
    EXPECT_EQ(line(EventKind::Bite, 1, 2, None, 4), "Ada bit you, spilling 4");
    EXPECT_EQ(line(EventKind::Bank, 1, 0, None, 12), "Ada banked 12 points");
    EXPECT_EQ(line(EventKind::Overtake, 2, 1, None, 1), "You passed Ada for the lead");
}

}  // namespace

}  // namespace snakeway
