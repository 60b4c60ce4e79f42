#include <set>

#include "common/world/motion.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

using enum Direction;
using enum DeathCause;

TEST(Snake, AloneItIsTheClassicBoard) {
    const HeadlessMatch match(Mode::Snake, numberedPlayers(1));
    EXPECT_EQ(boardOf(match.world.arena), (Cell{20, 20}));
    EXPECT_EQ(match.world.items.size(), 1U);
    EXPECT_EQ(cellsOf(match.world.arena, match.world.trails.at(0)),
              (std::vector<Cell>{{6, 10}, {5, 10}, {4, 10}}));
}

TEST(Snake, EachRivalAddsAbout150CellsAndOneFood) {
    for (const int players : {2, 4, 17, 64, 256}) {
        const HeadlessMatch match(Mode::Snake, numberedPlayers(players));
        const Cell board = boardOf(match.world.arena);
        EXPECT_NEAR(board.x * board.y, 400 + 150 * (players - 1), board.y);
        EXPECT_EQ(std::ssize(match.world.items), players);
    }
}

TEST(Snake, AllStepTogetherEverySevenTicks) {
    Stage stage(Mode::Snake, 2);
    stage.snake(1, {5, 5}, Right, 3);
    stage.tick(3);
    stage.snake(2, {5, 10}, Down, 3);
    stage.tick(3);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{5, 5}));
    stage.tick();
    EXPECT_EQ(stage.trailOf(1).head, (Cell{6, 5}));
    EXPECT_EQ(stage.trailOf(2).head, (Cell{5, 11}));
    stage.tick(7);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{7, 5}));
}

TEST(Snake, CannotReverseEvenThroughTheQueue) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {5, 5}, Right, 3);
    for (const Direction turn : {Left, Right, Up, Down, Up}) {
        stage.turn(1, turn);
    }
    stage.beat(2);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{5, 3}));
}

TEST(Snake, AUTurnTypedWithinOneStepTakesTwo) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {5, 5}, Right, 3);
    stage.turn(1, Up);
    stage.turn(1, Left);
    stage.beat(2);
    EXPECT_EQ(cellsOf(stage.world.arena, stage.trailOf(1)), (std::vector<Cell>{{4, 4}, {5, 4}, {5, 5}}));
}

TEST(Snake, AFourthQueuedTurnIsDropped) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {5, 10}, Right, 3);
    for (const Direction turn : {Up, Right, Up, Left}) {
        stage.turn(1, turn);
    }
    stage.beat(4);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{6, 7}));
}

TEST(Snake, FoodScoresAndTheTailStaysOnTheNextStep) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {5, 5}, Right, 3);
    stage.food({6, 5});
    stage.beat();
    EXPECT_EQ(stage.player(1).score, 1);
    EXPECT_EQ(stage.seen(EventKind::Pickup).size(), 1U);
    EXPECT_EQ(cellsOf(stage.world.arena, stage.trailOf(1)).back(), (Cell{4, 5}));
    EXPECT_EQ(stage.trailOf(1).steps.size(), 3) << "one extra step shows where the tail came from";
    stage.beat();
    EXPECT_EQ(cellsOf(stage.world.arena, stage.trailOf(1)),
              (std::vector<Cell>{{7, 5}, {6, 5}, {5, 5}, {4, 5}}));
    EXPECT_EQ(stage.trailOf(1).steps.size(), 3);
    EXPECT_EQ(stage.player(1).feats.longestSnake, 4);
}

TEST(Snake, EdgesAndObstaclesKill) {
    Stage stage(Mode::Snake, 2);
    stage.world.walls.push_back({.id = 1, .corner = {6, 9}, .extent = {1, 2}});
    stage.snake(1, {5, 0}, Up, 3);
    stage.snake(2, {5, 10}, Right, 3);
    stage.beat();
    EXPECT_EQ(stage.deathOf(1), std::pair(Wall, kNobody));
    EXPECT_EQ(stage.deathOf(2), std::pair(Wall, kNobody));
}

TEST(Snake, ACellThatATailLeavesIsFreeUnlessItIsGrowing) {
    for (const int growth : {0, 1}) {
        Stage stage(Mode::Snake, 1);
        stage.snake(1, {{5, 5}, {6, 5}, {6, 6}, {5, 6}}).growth = growth;
        stage.turn(1, Down);
        stage.beat();
        EXPECT_EQ(stage.deathOf(1).first, growth == 0 ? None : OwnBody);
    }
}

TEST(Snake, HittingABodyCostsAThirdAndPaysItsOwnerThree) {
    Stage stage(Mode::Snake, 2);
    stage.snake(1, {8, 5}, Right, 7);
    stage.snake(2, {9, 3}, Up, 5);
    stage.player(1).score = 10;
    stage.wild = true;
    stage.beat();
    EXPECT_EQ(stage.deathOf(1), std::pair(Body, 2));
    EXPECT_EQ(stage.player(1).score, 7);
    EXPECT_EQ(stage.player(2).score, 3);
    std::set<Cell> food;
    for (const Item& item : stage.world.items) {
        food.insert(cellAt(item.course.origin));
    }
    EXPECT_TRUE(food.contains({8, 5}) && food.contains({6, 5}) && food.contains({4, 5}))
        << "every other cell becomes food";
    EXPECT_FALSE(food.contains({9, 5}));
}

TEST(Snake, AloneADeathCostsNoScoreAndLeavesNoFood) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {19, 5}, Right, 9);
    stage.player(1).score = 6;
    stage.wild = true;
    stage.beat();
    EXPECT_FALSE(stage.alive(1));
    EXPECT_EQ(stage.player(1).score, 6);
    EXPECT_EQ(stage.world.items.size(), 1U);
}

TEST(Snake, OfHeadsInOneCellTheLongestLives) {
    Stage stage(Mode::Snake, 3);
    stage.snake(1, {9, 10}, Right, 3);
    stage.snake(2, {11, 10}, Left, 4);
    stage.snake(3, {10, 9}, Down, 3);
    stage.beat();
    EXPECT_EQ(stage.deathOf(1), std::pair(HeadOn, 2));
    EXPECT_EQ(stage.deathOf(3), std::pair(HeadOn, 2));
    EXPECT_TRUE(stage.alive(2));
    EXPECT_EQ(stage.player(2).score, 6);
}

TEST(Snake, EqualHeadsBothEatAndThenDie) {
    Stage stage(Mode::Snake, 2);
    stage.snake(1, {9, 10}, Right, 3);
    stage.snake(2, {11, 10}, Left, 3);
    stage.food({10, 10});
    stage.beat();
    EXPECT_EQ(stage.deathOf(1), std::pair(HeadOn, 2));
    EXPECT_EQ(stage.deathOf(2), std::pair(HeadOn, 1));
    EXPECT_EQ(stage.player(1).score, 1);
    EXPECT_EQ(stage.player(2).score, 1);
}

TEST(Snake, HeadsThatSwapCellsBothDieWhateverTheirLength) {
    Stage stage(Mode::Snake, 2);
    stage.snake(1, {9, 10}, Right, 8);
    stage.snake(2, {10, 10}, Left, 3);
    stage.beat();
    EXPECT_EQ(stage.deathOf(1), std::pair(HeadOn, 2));
    EXPECT_EQ(stage.deathOf(2), std::pair(HeadOn, 1));
}

TEST(Snake, ABodyThatDiesOnTheSameStepStillKills) {
    Stage stage(Mode::Snake, 2);
    stage.snake(1, {5, 0}, Up, 5);
    stage.snake(2, {4, 1}, Right, 3);
    stage.beat();
    EXPECT_EQ(stage.deathOf(1).first, Wall);
    EXPECT_EQ(stage.deathOf(2), std::pair(Body, 1));
}

TEST(Snake, FoodAppearsOnlyOnFreeCellsAndAFullBoardWins) {
    HeadlessMatch match(Mode::Snake, numberedPlayers(1), {.seconds = 0, .lives = 1, .snakeSpeedUp = true});
    // One circuit through every cell: along the rows, and back up the first column.
    const Driver circuit = [](const World& world, PlayerId /*id*/) {
        const Trail& trail = world.trails.at(0);
        const Cell at = trail.head;
        if (trail.turnCount > 0) {
            return Input{};
        }
        if (at.x == 0) {
            return Input{.turn = at.y == 0 ? Right : Up};
        }
        const bool rowEnds = at.y % 2 == 0 ? at.x == 19 : at.x == 1 && at.y < 19;
        return Input{.turn = rowEnds ? Down : (at.y % 2 == 0 ? Right : Left)};
    };
    while (match.playing()) {
        match.step(circuit);
        if (!match.events.empty() && !match.world.items.empty()) {
            const Cell food = cellAt(match.world.items[0].course.origin);
            ASSERT_EQ(std::ranges::count(cellsOf(match.world.arena, match.world.trails.at(0)), food), 0);
        }
    }
    EXPECT_EQ(match.world.trails.at(0).length, 400);
    EXPECT_EQ(match.player(1).place, 1);
}

TEST(Snake, WrapLeadsThroughTheEdges) {
    Stage stage(Mode::Snake, 1, {.snakeWrap = true});
    stage.snake(1, {19, 0}, Right, 3);
    stage.beat();
    stage.turn(1, Up);
    stage.beat();
    EXPECT_EQ(cellsOf(stage.world.arena, stage.trailOf(1)), (std::vector<Cell>{{0, 19}, {0, 0}, {19, 0}}));
}

TEST(Snake, OnlyOneThatLiesAcrossTheSeamIsAGhostAfterTheBoardWidens) {
    Stage stage(Mode::Snake, 2, {.snakeWrap = true});
    stage.snake(1, {0, 5}, Right, 3);
    stage.snake(2, {9, 9}, Right, 3);
    stage.join(3);
    stage.join(4);
    EXPECT_TRUE(stage.trailOf(1).ghost);
    EXPECT_FALSE(stage.trailOf(2).ghost);
}

TEST(Snake, SpeedUpShortensStepsAsTheTopScoreRises) {
    for (const auto& [speedUp, score, ticks] :
         {std::tuple{true, 9, 7}, {true, 10, 6}, {true, 500, 3}, {false, 500, 7}}) {
        Stage stage(Mode::Snake, 2, {.snakeSpeedUp = speedUp});
        stage.snake(1, {5, 5}, Right, 3);
        stage.player(2).score = score;
        stage.beat();
        EXPECT_EQ(stage.world.handling.beat.count(), ticks);
    }
}

TEST(Snake, LongSnakesGrowToFortyWithoutScoring) {
    const HeadlessMatch match(Mode::Snake, numberedPlayers(1), {.snakeLong = true});
    EXPECT_EQ(match.world.trails.at(0).length + match.world.trails.at(0).growth, 40);
    EXPECT_EQ(match.world.players.at(0).score, 0);
}

TEST(Snake, HasNoBoost) {
    Stage stage(Mode::Snake, 1);
    stage.snake(1, {9, 5}, Right, 8);
    stage.hold(1, {.boost = true});
    stage.beat(3);
    EXPECT_EQ(stage.trailOf(1).head, (Cell{12, 5}));
}

}  // namespace
}  // namespace snakeway
