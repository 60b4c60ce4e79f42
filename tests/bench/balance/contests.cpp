#include "tests/bench/balance/contests.hpp"

#include "common/world/bodies.hpp"

namespace snakeway {
namespace {

/// The world as one who keeps to an edge cares to see it: the food of that strip, and else its middle.
World edgeOnly(World world, Direction edge, PlayerId self) {
    constexpr Fixed kStrip = 3 * kCellSize;
    const Vec middle = world.arena.size / 2;
    const Vec side = vectorOf(edge);
    const Vec post = middle + Vec{side.x * (middle.x - kStrip / 2), side.y * (middle.y - kStrip)};
    std::erase_if(world.items, [&](const Item& item) {
        const Vec offset = item.course.positionAt(world.clock) - post;
        return -(offset.x * side.x + offset.y * side.y) > kStrip / 2;
    });
    if (world.items.empty()) {
        world.items.push_back({.course = {post}});
    }
    // Nor do rivals lure it away.
    for (Mover& car : world.movers) {
        car.cargo = car.id == self ? car.cargo : 0;
        car.slowUntil = car.id == self && !world.trails.empty()
                            ? std::max(car.slowUntil, world.clock + Tick{1})
                            : car.slowUntil;
    }
    return world;
}

World withoutGates(World world) {
    std::erase_if(world.scheduled, [](const Scheduled& entity) { return !isTraffic(entity); });
    return world;
}

void tally(HeatFigures& figures, const Event& event, Species species) {
    const bool snake = species == Species::Snake;
    if (event.kind == EventKind::Bank) {
        (snake ? figures.snakePoints : figures.carPoints) += event.amount;
    } else if (event.kind == EventKind::Death) {
        ++(snake ? figures.snakeDeaths : figures.carDeaths);
    } else if (event.kind == EventKind::Bite) {
        ++figures.bites;
    } else if (event.kind == EventKind::Cut) {
        ++figures.cuts;
    }
}

}  // namespace

HeatFigures measureHeats(int matches, int players, BotLevel level) {
    HeatFigures sum;
    for (int seed = 1; seed <= matches; ++seed) {
        HeadlessMatch match(Mode::Highway, numberedPlayers(players), {}, seed);
        const Driver bots = botDriver(level, seed);
        while (match.playing()) {
            // The tick that ends a heat can bank for the species that it then swaps.
            const std::vector<Player> before = match.world.players;
            match.step(bots);
            for (const Event& event : match.events) {
                if (const Player* player = findById(before, event.player)) {
                    tally(sum, event, player->species);
                }
            }
        }
    }
    const double heats = matches * players;
    return {sum.snakePoints / heats, sum.carPoints / heats, sum.snakeDeaths / heats,
            sum.carDeaths / heats,   sum.bites / heats,     sum.cuts / heats};
}

double winRate(Mode mode, BotLevel first, BotLevel second, int matches) {
    double wins = 0;
    for (int seed = 1; seed <= matches; ++seed) {
        HeadlessMatch match(mode, numberedPlayers(2), {}, seed);
        const PlayerId champion = 1 + seed % 2;
        Bots bots(seed);
        match.playOut([&](const World& world, PlayerId id) {
            return bots.drive(world, id, id == champion ? first : second);
        });
        wins += match.player(3 - champion).place == 2 ? 1 : 0;
    }
    return wins / matches;
}

HandicapResult measureHandicap(std::optional<Direction> edge, int matches) {
    constexpr int kRivals = 3;
    HandicapResult sum;
    for (int seed = 1; seed <= matches; ++seed) {
        HeadlessMatch match(Mode::Highway, numberedPlayers(kRivals + 1), {}, seed);
        const PlayerId odd = 1 + seed % (kRivals + 1);
        const Driver rivals = botDriver(BotLevel::Normal, seed);
        const Driver own = botDriver(BotLevel::Normal, seed);
        match.playOut([&](const World& world, PlayerId id) {
            return id != odd ? rivals(world, id)
                             : own(edge ? edgeOnly(world, *edge, id) : withoutGates(world), id);
        });
        for (const Player& player : match.world.players) {
            (player.id == odd ? sum.points : sum.rivalPoints) += player.score;
            sum.behind += player.place < match.player(odd).place ? 1 : 0;
        }
    }
    return {sum.points / matches, sum.rivalPoints / matches / kRivals, sum.behind / matches / kRivals};
}

int medianSoloSnakeScore(BotLevel level, int games) {
    // A snake that only circles is stopped, with the score that it has.
    constexpr Tick kPatience = std::chrono::minutes{30};
    std::vector<int> scores;
    for (int seed = 1; seed <= games; ++seed) {
        HeadlessMatch match(Mode::Snake, numberedPlayers(1), {.seconds = 0, .lives = 1}, seed);
        const Driver bot = botDriver(level, seed);
        while (match.playing() && match.world.clock < kPatience) {
            match.step(bot);
        }
        scores.push_back(match.player(1).score);
    }
    std::ranges::sort(scores);
    return scores[scores.size() / 2];
}

double deathRate(Mode mode, int players, BotLevel level, int matches) {
    double deaths = 0;
    Tick played{};
    for (int seed = 1; seed <= matches; ++seed) {
        HeadlessMatch match(mode, numberedPlayers(players), {}, seed);
        const Driver bots = botDriver(level, seed);
        for (; match.playing(); played += Tick{players}) {
            match.step(bots);
            deaths += static_cast<double>(std::ranges::count(match.events, EventKind::Death, &Event::kind));
        }
    }
    return deaths / std::chrono::duration<double, std::ratio<60>>(played).count();
}

}  // namespace snakeway
