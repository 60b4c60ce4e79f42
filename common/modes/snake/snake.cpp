#include "common/arenas/obstacles.hpp"
#include "common/rules/pickups.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/snake_contacts.hpp"
#include "common/world/motion.hpp"

namespace snakeway::snake {
namespace {

constexpr int kSoloSide = 20;
constexpr int kCellsPerRival = 150;
constexpr Cell kLargestView{60, 34};
constexpr int kStartLength = 3;
constexpr int kLongLength = 40;
constexpr Tick kBeat{7};
constexpr Tick kFastestBeat{3};
constexpr int kPointsPerSpeedUp = 10;
constexpr int kBounty = 3;
/// Dying costs one part in this many of the score.
constexpr int kPenaltyShare = 3;
/// Remains stop turning into food once the board holds this much for each player.
constexpr std::size_t kMostFoodPerPlayer = 32;

int cellsFor(int crowd) {
    return kSoloSide * kSoloSide + kCellsPerRival * (crowd - 1);
}

/// Square for one, and tending to the shape of a screen.
Cell openBoardFor(int crowd) {
    const int height = std::max(kSoloSide, static_cast<int>(squareRoot(cellsFor(crowd) * 10 / 16)));
    return {(cellsFor(crowd) + height / 2) / height, height};
}

bool takesFood(Tile tile) {
    return tile.open() && !tile.food;
}

void addFood(const Play& play, Cell cell) {
    play.addItem({.look = Look::Food, .course = {.origin = centreOf(cell)}});
    play.hidden.grid.setFood(cell, true);
}

/// Tries a few random cells, and lists all the free ones only if those are taken.
std::optional<Cell> freeCell(const Play& play) {
    constexpr int kGuesses = 16;
    const Grid& grid = play.hidden.grid;
    const int area = grid.size().x * grid.size().y;
    const auto cellNumbered = [&](int index) { return Cell{index % grid.size().x, index / grid.size().x}; };
    for (int guess = 0; guess < kGuesses; ++guess) {
        const Cell cell = cellNumbered(play.hidden.random.below(area));
        if (takesFood(grid.at(cell))) {
            return cell;
        }
    }
    std::vector<Cell> cells;
    for (int index = 0; index < area; ++index) {
        if (takesFood(grid.at(cellNumbered(index)))) {
            cells.push_back(cellNumbered(index));
        }
    }
    if (cells.empty()) {
        return std::nullopt;
    }
    return cells[static_cast<std::size_t>(play.hidden.random.below(static_cast<int>(cells.size())))];
}

/// All penalties come before any bounty, so the order of the deaths does not matter.
void settleScores(const Play& play, const std::vector<Death>& deaths) {
    for (const Death& death : deaths) {
        std::int32_t& score = play.player(death.victim).score;
        score -= score / kPenaltyShare;
    }
    for (const Death& death : deaths) {
        const bool wonHeadOn = death.cause == DeathCause::HeadOn && !isListed(deaths, death.blame);
        if (death.cause == DeathCause::Body || wonHeadOn) {
            play.player(death.blame).score += kBounty;
        }
    }
}

void die(const Play& play, const std::vector<Death>& deaths) {
    World& world = play.world;
    std::vector<Cell> remains;
    if (world.players.size() > 1) {
        settleScores(play, deaths);
        for (const Death& death : deaths) {
            forEachCell(world.arena, getById(world.trails, death.victim), [&](Cell cell, int index) {
                if (index % 2 == 1) {
                    remains.push_back(cell);
                }
            });
        }
    }
    for (const Death& death : deaths) {
        kill(play, death);
    }
    if (!remains.empty()) {
        play.hidden.grid.survey(world);
    }
    for (const Cell cell : remains) {
        if (takesFood(play.hidden.grid.at(cell)) &&
            world.items.size() < kMostFoodPerPlayer * world.players.size()) {
            addFood(play, cell);
        }
    }
}

class SnakeRules final : public Rules {
public:
    explicit SnakeRules(const GameSettings& settings)
        : m_wrap(settings.snakeWrap), m_speedUp(settings.snakeSpeedUp), m_long(settings.snakeLong) {
        if (settings.arena) {
            m_map = withoutPockets(*settings.arena, m_wrap);
        }
    }

    void setUp(const Play& play) override {
        play.world.arena = {.ground = Ground::Board, .unit = kCellSize, .wrap = m_wrap};
        play.world.handling = {.beat = kBeat};
        // Snakes set off to the right.
        play.hidden.spawn = {.snakeLength = kStartLength,
                             .snakeGrowth = m_long ? kLongLength - kStartLength : 0,
                             .leftOfCentre = 20};
    }

    void layOut(const Play& play, int crowd) override {
        Arena& arena = play.world.arena;
        const Arena before = arena;
        const Vec size = inCells(m_map ? buildObstacles(play, crowd) : openBoardFor(crowd));
        arena.size = {std::max(arena.size.x, size.x), std::max(arena.size.y, size.y)};
        arena.view = {std::min(arena.size.x, inCells(kLargestView).x),
                      std::min(arena.size.y, inCells(kLargestView).y)};
        // A snake may now overlap a wall that moved, or another snake if it lay across the wrapping edge.
        for (Trail& trail : play.world.trails) {
            if ((m_map && arena.size != before.size) || cellsOf(arena, trail) != cellsOf(before, trail)) {
                trail.ghost = true;
                trail.bornAt = play.world.clock;
            }
        }
    }

    Species enrol(const Play& /*play*/, PlayerId /*player*/) override { return Species::Snake; }

    void judge(const Play& play) override {
        World& world = play.world;
        if (world.handling.lastBeat != world.clock || world.trails.empty()) {
            return;
        }
        const std::vector<Death> deaths = snakeCrashes(play);
        recordLengths(play);
        collectItems(play, {.byCell = true, .points = 1});
        die(play, deaths);
        if (m_speedUp) {
            const int top = std::ranges::max_element(world.players, {}, &Player::score)->score;
            world.handling.beat = std::max(kFastestBeat, kBeat - Tick{top / kPointsPerSpeedUp});
        }
    }

    void restock(const Play& play) override {
        World& world = play.world;
        const auto wanted = static_cast<std::size_t>(
            std::max<std::ptrdiff_t>(1, std::ranges::count(world.players, false, &Player::out)));
        if (world.items.size() >= wanted) {
            return;
        }
        play.hidden.grid.survey(world);
        while (world.items.size() < wanted) {
            const std::optional<Cell> cell = freeCell(play);
            if (!cell) {
                m_boardFull = world.items.empty();
                return;
            }
            addFood(play, *cell);
        }
    }

    [[nodiscard]] bool finished() const override { return m_boardFull; }

private:
    /// A drawn arena is magnified for a crowd that would have under half its usual room.
    Cell buildObstacles(const Play& play, int crowd) {
        const int scale = scaleFor(*m_map, cellsFor(crowd) / 2);
        if (scale > m_scale) {
            m_scale = scale;
            play.world.walls = wallsOf(*m_map, scale);
            // Food may now lie in a wall, so it is laid afresh.
            play.world.items.clear();
        }
        return {m_map->size.x * m_scale, m_map->size.y * m_scale};
    }

    bool m_wrap;
    bool m_speedUp;
    bool m_long;
    std::optional<ArenaMap> m_map;
    int m_scale = 0;
    bool m_boardFull = false;
};

}  // namespace

std::unique_ptr<Rules> makeRules(const GameSettings& settings) {
    return std::make_unique<SnakeRules>(settings);
}

}  // namespace snakeway::snake
