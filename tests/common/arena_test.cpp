#include "common/rules/grid.hpp"
#include "protocol/text/mode_text.hpp"
#include "tests/common/stage.hpp"

namespace snakeway {
namespace {

std::string linesOf(const std::vector<std::string>& rows, const std::string& ending = "\n") {
    std::string text;
    for (const std::string& row : rows) {
        text += row + ending;
    }
    return text;
}

std::vector<std::string> yardRows() {
    return {"##########", "#........#", "#..###...#", "#..#.#...#",
            "#..###...#", "#........#", "#........#", "##########"};
}

ArenaMap yard() {
    return std::get<ArenaMap>(parseArena(linesOf(yardRows())));
}

std::string faultIn(const std::string& text) {
    const auto result = parseArena(text);
    const auto* error = std::get_if<ArenaError>(&result);
    return error != nullptr ? std::to_string(error->line) + ": " + describe(*error) : "none";
}

std::vector<bool> wallCellsOf(const World& world) {
    Grid grid;
    grid.survey(world);
    std::vector<bool> cells;
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            cells.push_back(grid.at({x, y}).wall);
        }
    }
    return cells;
}

TEST(ArenaFile, ReadsWallsAndOpenCells) {
    const ArenaMap map = yard();
    EXPECT_EQ(map.size, (Cell{10, 8}));
    EXPECT_EQ(std::count(map.blocked.begin(), map.blocked.end(), true), 40);
    EXPECT_TRUE(map.blocked[2 * 10 + 3]);
    EXPECT_FALSE(map.blocked[2 * 10 + 6]);
}

TEST(ArenaFile, ReadsTheSameHoweverItWasSaved) {
    const std::string clean = linesOf(yardRows());
    for (const std::string& text : {"\xEF\xBB\xBF" + clean, linesOf(yardRows(), "\r\n"),
                                    linesOf(yardRows(), "\r"), linesOf(yardRows(), " \t\n  "),
                                    "; Café yard\n\n" + clean + "\n\n", clean.substr(0, clean.size() - 1)}) {
        ASSERT_EQ(faultIn(text), "none");
        EXPECT_TRUE(std::get<ArenaMap>(parseArena(text)) == yard());
    }
}

TEST(ArenaFile, AFaultNamesItsLineAndCause) {
    const auto withRow = [](std::size_t index, const std::string& row) {
        std::vector<std::string> rows = yardRows();
        rows[index] = row;
        return linesOf(rows, "\r\n");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {withRow(2, "#..x##...#"), "3: column 4 has 'x'"},
        {withRow(1, "#        #"), "2: column 2 has a blank"},
        {withRow(1, "#…......#"), "2: column 2 has a character that is not plain ASCII"},
        {withRow(5, "#.......#"), "6: this row is 9 wide, but the first is 10"},
        {"###\n", "1: this row is 3 wide; an arena is 8 to 128"},
        {std::string(129, '.'), "1: this row is 129 wide"},
        {linesOf(std::vector<std::string>(129, "........")), "129: there are too many rows"},
        {"", "0: it has only 0 rows"},
        {linesOf(std::vector<std::string>(8, "########")), "0: a snake has no room to start"},
        {"......" + std::string(122, '#') + "\n" + linesOf(std::vector(127, std::string(128, '#'))),
         "0: its largest open area has only 6 cells, and an arena of this size needs 1638"},
        {std::string("\xFF\xFE#\0#\0", 6), "0: this is UTF-16"},
    };
    for (const auto& [text, start] : cases) {
        EXPECT_EQ(faultIn(text).substr(0, start.size()), start);
    }
}

TEST(Arena, EveryBuiltInOneIsPlayedAsDrawn) {
    EXPECT_GE(builtInArenaNames().size(), 5U);
    EXPECT_EQ(builtInArena("nowhere"), std::nullopt);
    for (const std::string_view name : builtInArenaNames()) {
        const ArenaMap map = builtInArena(name).value();
        HeadlessMatch match(Mode::Snake, numberedPlayers(4), {.seconds = 20, .arena = map});
        EXPECT_FALSE(match.world.walls.empty());
        EXPECT_EQ(wallCellsOf(match.world), map.blocked) << name;
        match.playOut(botDriver(BotLevel::Hard, 1));
        EXPECT_GT(std::ranges::max(match.world.players, {}, &Player::score).score, 8) << name;
    }
}

TEST(Arena, APocketThatNoSnakeCouldReachIsWalledUp) {
    const HeadlessMatch match(Mode::Snake, numberedPlayers(1), {.arena = yard()});
    const Cell board = boardOf(match.world.arena);
    const int scale = board.x / 10;
    const std::vector<bool> walls = wallCellsOf(match.world);
    EXPECT_EQ(std::count(walls.begin(), walls.end(), true), 41 * scale * scale);
}

TEST(Arena, IsMagnifiedForACrowdAndSnakesKeepTheirLengthWhenThatHappensInPlay) {
    const ArenaMap map = builtInArena("rooms").value();
    Stage stage(Mode::Snake, 1, {.arena = map});
    stage.snake(1, {20, 10}, Direction::Right, 9);
    for (PlayerId id = 2; id <= 20; ++id) {
        stage.join(id);
    }
    EXPECT_EQ(boardOf(stage.world.arena), (Cell{2 * map.size.x, 2 * map.size.y}));
    EXPECT_TRUE(stage.trailOf(1).ghost);
    while (stage.trailOf(1).ghost) {
        stage.tick();
    }
    EXPECT_EQ(stage.trailOf(1).length + stage.trailOf(1).growth, 9);
}

}  // namespace
}  // namespace snakeway
