#include <gtest/gtest.h>

#include "tests/support/feel.hpp"
#include "tests/support/mode_names.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

class NetworkedMatch : public ::testing::TestWithParam<ModeInfo> {
protected:
    static Feel feelOver(const LinkQuality& link) {
        Feel feel;
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            measureFeel(GetParam().mode, link, seed, 30, feel);
        }
        EXPECT_GT(feel.frames, 2U * 4 * 29 * 60);
        EXPECT_EQ(feel.disconnects, 0U);
        EXPECT_EQ(feel.wrongWorlds, 0U);
        return feel;
    }
};

TEST_P(NetworkedMatch, SixteenClientsDecodeExactlyTheServersWorldsAndEvents) {
    LinkQuality link = kWeakWifi;
    link.jitter = 40ms;
    link.duplicates = 0.05;
    Simulation lan({.mode = GetParam().mode, .seed = 3, .autoStart = true, .game = {.seconds = 20}});
    for (int count = 0; count < 16; ++count) {
        lan.add({}, link).autoplay(BotLevel::Easy);
    }
    ASSERT_TRUE(lan.runUntilPhase(Phase::Results, 90s));
    lan.run(1s);
    for (Guest& guest : lan.guests()) {
        const NetStats stats = guest.client().stats();
        EXPECT_EQ(guest.client().world()->match.phase, Phase::Results);
        EXPECT_GT(stats.snapshots, 900U);
        EXPECT_GT(guest.eventsSeen, 0U);
        EXPECT_EQ(guest.wrongWorlds, 0);
        EXPECT_EQ(guest.wrongEvents, 0);
        EXPECT_EQ(stats.decodeErrors + stats.reconnects, 0U);
    }
}

TEST_P(NetworkedMatch, FeelsInstantOnACable) {
    const Feel feel = feelOver(kCable);
    EXPECT_GT(feel.changes, 0U);
    EXPECT_EQ(feel.changesShownLate, 0U);
    EXPECT_LE(feel.slowestOthers, 50ms);
}

TEST_P(NetworkedMatch, FeelsLocalOnWeakWifi) {
    const Feel feel = feelOver(kWeakWifi);
    EXPECT_EQ(feel.turnsApplied, feel.turns);
    EXPECT_LT(feel.lateInputs * 100, feel.inputs);
    EXPECT_LT(feel.corrections * 100, feel.predictedTicks);
    EXPECT_LT(feel.starvedFrames * 200, feel.frames);
    // The sample is too small for the figure of 1%, which snakeway-feel measures.
    EXPECT_LE(feel.deathsShownAsMisses, 1U);
}

TEST_P(NetworkedMatch, SurvivesAnAwfulLink) {
    EXPECT_GT(feelOver(kAwfulLink).lateInputs, 0U);
}

INSTANTIATE_TEST_SUITE_P(Each, NetworkedMatch, ::testing::ValuesIn(allModes().begin(), allModes().end()));

TEST(LateJoin, To256SnakesOverAnAwfulLinkTakesUnderFiveSeconds) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_LT(measureLateJoin(kAwfulLink, seed), 5s);
    }
}

}  // namespace
}  // namespace snakeway::testing
