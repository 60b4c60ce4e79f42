#include "common/modes/modes.hpp"
#include "common/world/motion.hpp"
#include "tests/bench/balance/contests.hpp"
#include "tests/common/stage.hpp"

// Small samples of the experiments behind docs/balance.md, with bounds to match their noise.

namespace snakeway {
namespace {

TEST(Bots, HardBeatsEasyInEveryMode) {
    for (const ModeInfo& info : allModes()) {
        EXPECT_GE(winRate(info.mode, BotLevel::Hard, BotLevel::Easy, 10), 0.8) << info.name;
    }
}

TEST(Bots, AHardSnakeAloneScoresAHundred) {
    EXPECT_GE(medianSoloSnakeScore(BotLevel::Hard, 3), 100);
}

TEST(Bots, ANormalCarRarelyWrecks) {
    EXPECT_LT(deathRate(Mode::Racer, 1, BotLevel::Normal, 8), 0.4);
}

TEST(Bots, EasyOnesMakeMistakes) {
    EXPECT_GT(deathRate(Mode::Snake, 4, BotLevel::Easy, 4),
              1.5 * deathRate(Mode::Snake, 4, BotLevel::Hard, 4));
}

TEST(Bots, HoldTheirSteeringForAWhile) {
    for (const Mode mode : {Mode::Racer, Mode::Hunt, Mode::Highway}) {
        HeadlessMatch match(mode, numberedPlayers(4), {.seconds = 30});
        const Driver bots = botDriver(BotLevel::Normal, 1);
        int ticks = 0;
        int changes = 0;
        match.playOut([&](const World& world, PlayerId id) {
            const Input input = bots(world, id);
            if (const Mover* mover = findById(world.movers, id)) {
                ++ticks;
                changes += mover->steering != input.steering ? 1 : 0;
            }
            return input;
        });
        EXPECT_GT(ticks, 8 * changes) << infoOf(mode).name;
    }
}

TEST(Bots, StillPlayWhenTicksAreSkipped) {
    for (const ModeInfo& info : allModes()) {
        HeadlessMatch match(info.mode, numberedPlayers(1), {.seconds = 30});
        const Driver bot = botDriver(BotLevel::Hard, 1);
        while (match.playing()) {
            match.step(match.world.tick % 3 == Tick{} ? bot : Driver{});
        }
        EXPECT_GE(match.player(1).score, 10) << info.name;
    }
}

TEST(Bots, SayNothingForASeatThatIsNotOnTheField) {
    const Stage stage(Mode::Highway, 2);
    Bots bots(1);
    EXPECT_TRUE(bots.drive(stage.world, 1, BotLevel::Hard) == Input{});
    EXPECT_TRUE(bots.drive(stage.world, 77, BotLevel::Hard) == Input{});
}

TEST(Balance, NeitherSpeciesDominatesHighway) {
    EXPECT_NEAR(measureHeats(15, 4, BotLevel::Normal).snakeShare(), 0.5, 0.08);
}

TEST(Balance, CampingOrIgnoringGatesDoesNotPay) {
    using Edge = std::optional<Direction>;
    for (const Edge edge : {Edge{Direction::Up}, Edge{Direction::Down}, Edge{Direction::Left}, Edge{}}) {
        const HandicapResult result = measureHandicap(edge, 3);
        EXPECT_LT(result.points, 0.7 * result.rivalPoints);
    }
}

}  // namespace
}  // namespace snakeway
