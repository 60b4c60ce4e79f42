// Prints the figures of docs/balance.md, as its tables.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

#include "common/modes/modes.hpp"
#include "tests/bench/balance/audits.hpp"
#include "tests/bench/balance/contests.hpp"

namespace snakeway {
namespace {

using enum BotLevel;

constexpr std::array kLevels{Easy, Normal, Hard};

const char* levelName(BotLevel level) {
    return std::array{"easy", "normal", "hard"}.at(static_cast<std::size_t>(level));
}

std::string modeName(Mode mode) {
    return std::string(infoOf(mode).name);
}

/// The part of each full sample that is played.
struct Sampling {
    int percent = 100;

    [[nodiscard]] int of(int full) const { return std::max(1, full * percent / 100); }
};

void printSpecies(Sampling sampling) {
    struct Row {
        int players;
        BotLevel level;
        int matches;
    };
    std::puts(
        "| players | bots | heats | snakes' share | points: snake, car | deaths: snake, car | bites | cuts "
        "|");
    for (const Row row : {Row{4, Easy, 500},
                          {4, Normal, 500},
                          {4, Hard, 500},
                          {2, Normal, 500},
                          {8, Normal, 100},
                          {32, Normal, 25}}) {
        const int matches = sampling.of(row.matches);
        const HeatFigures heat = measureHeats(matches, row.players, row.level);
        std::printf("| %d | %s | %d | %.1f%% | %.0f, %.0f | %.1f, %.1f | %.1f | %.1f |\n", row.players,
                    levelName(row.level), 2 * matches, 100 * heat.snakeShare(), heat.snakePoints,
                    heat.carPoints, heat.snakeDeaths, heat.carDeaths, heat.bites, heat.cuts);
    }
}

void printHandicaps(Sampling sampling) {
    const auto printRow = [&](const char* name, std::optional<Direction> edge) {
        const HandicapResult result = measureHandicap(edge, sampling.of(100));
        std::printf("| %s | %.0f | %.0f | %.0f%% |\n", name, result.points, result.rivalPoints,
                    100 * result.behind);
    };
    std::puts("| strategy | its points | a rival's points | finishes behind a rival |");
    printRow("camps at the top", Direction::Up);
    printRow("camps at the bottom", Direction::Down);
    printRow("camps on the left", Direction::Left);
    printRow("camps on the right", Direction::Right);
    printRow("ignores gates", std::nullopt);
}

void printLevels(Sampling sampling) {
    std::puts("| mode | hard beats easy | hard beats normal | normal beats easy |");
    for (const ModeInfo& info : allModes()) {
        const auto percent = [&](BotLevel a, BotLevel b) {
            return 100 * winRate(info.mode, a, b, sampling.of(100));
        };
        std::printf("| %s | %.0f%% | %.0f%% | %.0f%% |\n", modeName(info.mode).c_str(), percent(Hard, Easy),
                    percent(Hard, Normal), percent(Normal, Easy));
    }
}

void printSurvival(Sampling sampling) {
    std::puts(
        "| bots | solo snake's median score | wrecks a minute, alone | wrecks a minute, among 4 | among 16 "
        "|");
    for (const BotLevel level : kLevels) {
        std::printf("| %s | %d | %.2f | %.2f | %.2f |\n", levelName(level),
                    medianSoloSnakeScore(level, sampling.of(101)),
                    deathRate(Mode::Racer, 1, level, sampling.of(100)),
                    deathRate(Mode::Racer, 4, level, sampling.of(30)),
                    deathRate(Mode::Racer, 16, level, sampling.of(10)));
    }
}

void printGhosts(Sampling sampling) {
    std::puts("| mode | spawns | deeds of ghosts | solid inside another | moved clear | ghosts past 4 s |");
    for (const ModeInfo& info : allModes()) {
        const GhostAudit audit = auditGhosts(info.mode, sampling.of(10'000));
        std::printf("| %s | %d | %d | %d | %d | %d |\n", modeName(info.mode).c_str(), audit.spawns,
                    audit.deeds, audit.solidInsideAnother, audit.movedClear, audit.overdue);
    }
}

void printGaps(Sampling sampling) {
    constexpr int kSeconds = 300;
    std::puts("| mode | players | matches | vehicles | starts searched | with no way through |");
    for (const Mode mode : {Mode::Racer, Mode::Highway}) {
        for (const int players : {mode == Mode::Racer ? 1 : 2, 4, infoOf(mode).maxPlayers}) {
            const int matches = sampling.of(std::max(2, 60 / players));
            const GapAudit audit = auditGaps(mode, players, matches, kSeconds);
            std::printf("| %s | %d | %d | %d | %d | %d |\n", modeName(mode).c_str(), players, matches,
                        audit.vehicles, audit.starts, audit.trapped);
        }
    }
}

double microsecondsSince(std::clock_t start) {
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Hard bots play once, and their inputs are then replayed so that the rules are timed alone.
void printCostOf(const char* name, Mode mode, int players, const GameSettings& settings) {
    HeadlessMatch match(mode, numberedPlayers(players), settings);
    const Driver bots = botDriver(Hard, 1);
    std::vector<Input> inputs;
    std::vector<double> thinking;
    std::size_t used = 0;
    const Driver replay = [&](const World& /*world*/, PlayerId /*id*/) { return inputs[used++]; };
    while (match.playing()) {
        inputs.resize(used + match.world.players.size());
        const std::clock_t start = std::clock();
        for (const Player& player : match.world.players) {
            inputs[used + player.id - 1] = bots(match.world, player.id);
        }
        thinking.push_back(microsecondsSince(start));
        match.step(replay);
    }
    used = 0;
    HeadlessMatch again(mode, numberedPlayers(players), settings);
    const std::clock_t start = std::clock();
    again.playOut(replay);
    const double rules = microsecondsSince(start) / static_cast<double>(thinking.size());
    std::ranges::sort(thinking);
    std::printf("| %s | %d | %.0f | %.0f | %.0f |\n", name, players, rules, thinking[thinking.size() / 2],
                thinking.back());
}

void printCost(Sampling sampling) {
    const int seconds = sampling.of(120);
    std::puts("| mode | players | rules, mean µs a tick | hard bots, median | hard bots, worst |");
    for (const ModeInfo& info : allModes()) {
        printCostOf(modeName(info.mode).c_str(), info.mode, std::min(info.maxPlayers, 64),
                    {.seconds = seconds});
    }
    printCostOf("snake", Mode::Snake, kMaxPlayers, {.seconds = seconds});
    printCostOf("snake, long", Mode::Snake, kMaxPlayers, {.seconds = seconds, .snakeLong = true});
    printCostOf("snake, rooms", Mode::Snake, kMaxPlayers,
                {.seconds = seconds, .arena = builtInArena("rooms")});
}

struct Section {
    std::string_view name;
    void (*print)(Sampling);
};

constexpr std::array kSections{
    Section{"species", printSpecies},   Section{"handicaps", printHandicaps}, Section{"levels", printLevels},
    Section{"survival", printSurvival}, Section{"ghosts", printGhosts},       Section{"gaps", printGaps},
    Section{"cost", printCost},
};

int run(std::string_view wanted, Sampling sampling) {
    if (sampling.percent <= 0 ||
        (wanted != "all" && std::ranges::count(kSections, wanted, &Section::name) == 0)) {
        std::fputs(
            "Usage: snakeway-balance [all|species|handicaps|levels|survival|ghosts|gaps|cost] [PERCENT of "
            "the full sample]\n",
            stderr);
        return 2;
    }
    for (const Section& section : kSections) {
        if (wanted == "all" || wanted == section.name) {
            section.print(sampling);
            std::puts("");
            std::fflush(stdout);
        }
    }
    return 0;
}

}  // namespace
}  // namespace snakeway

int main(int argc, char** argv) {
    return snakeway::run(argc > 1 ? argv[1] : "all", {argc > 2 ? std::atoi(argv[2]) : 100});
}
