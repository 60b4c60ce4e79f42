#include <map>
#include <set>

#include "common/match/phases.hpp"
#include "common/rules/random.hpp"
#include "common/world/car_contacts.hpp"
#include "common/world/checksum.hpp"
#include "common/world/fields.hpp"
#include "common/world/motion.hpp"
#include "protocol/text/event_text.hpp"
#include "tests/common/stage.hpp"
#include "tests/support/mode_names.hpp"

namespace snakeway {
namespace {

template <typename Kind>
bool inRange(const Kind& entity) {
    bool within = true;
    forEachField<Kind>([&](auto field) {
        std::int64_t value = 0;
        if constexpr (requires { field.of(entity).size(); }) {
            value = static_cast<std::int64_t>(field.of(entity).size());
        } else {
            value = toNumber(field.of(entity));
        }
        within = within && value >= field.range.min && value <= field.range.max;
    });
    return within;
}

void expectEncodable(const World& world, const std::vector<Event>& events) {
    EXPECT_TRUE(inRange(world) && std::ranges::all_of(events, inRange<Event>));
    forEachList([&](auto list) {
        const auto& entities = world.*list;
        EXPECT_LE(std::ssize(entities), kMaxListSize);
        EXPECT_TRUE(std::ranges::all_of(entities, [](const auto& entity) { return inRange(entity); }));
        EXPECT_TRUE(std::ranges::adjacent_find(entities, [](auto& a, auto& b) { return a.id >= b.id; }) ==
                    entities.end());
    });
}

void expectSoundBodies(const World& world) {
    std::set<Cell> covered;
    for (const Trail& trail : world.trails) {
        EXPECT_TRUE(trail.steps.size() == trail.length || trail.steps.size() == trail.length - 1);
        EXPECT_EQ(trail.heading, trail.steps[0]);
        for (const Cell cell : cellsOf(world.arena, trail)) {
            EXPECT_TRUE(onBoard(boardOf(world.arena), cell));
            EXPECT_TRUE(trail.ghost || covered.insert(cell).second) << "two solid cells coincide";
        }
    }
    for (const Mover& mover : world.movers) {
        EXPECT_EQ(keptInside(boxOf(mover), world.arena.size), mover.position);
    }
}

/// What the codec's extrapolation counts on, and what prediction does.
void expectForeseeable(const World& before, const World& after) {
    World predicted = before;
    endCountdownIfDue(predicted);
    advance(predicted);
    predictCarContacts(predicted);
    for (const Mover& now : after.movers) {
        if (const Mover* was = findById(before.movers, now.id); was != nullptr && was->life == now.life) {
            EXPECT_EQ(now.velocity, was->velocity + now.acceleration);
            EXPECT_EQ(now.boost.value, was->boost.value + now.boost.rate);
            const Mover& guess = *findById(predicted.movers, now.id);
            EXPECT_TRUE(std::tie(guess.position, guess.velocity, guess.slowUntil, guess.shieldedUntil) ==
                        std::tie(now.position, now.velocity, now.slowUntil, now.shieldedUntil));
        }
    }
    for (const Trail& now : after.trails) {
        if (Trail* guess = findById(predicted.trails, now.id); guess != nullptr && guess->life == now.life) {
            guess->steps.truncate(now.steps.size());
            EXPECT_TRUE(std::tie(guess->head, guess->odometer, guess->steps) ==
                        std::tie(now.head, now.odometer, now.steps));
        }
    }
    for (const Item& now : after.items) {
        const Item* was = findById(before.items, now.id);
        EXPECT_TRUE(was != nullptr ? *was == now : before.items.empty() || now.id > before.items.back().id);
    }
    for (const Scheduled& now : after.scheduled) {
        const Scheduled* was = findById(before.scheduled, now.id);
        EXPECT_TRUE(was != nullptr ? was->course == now.course
                                   : before.scheduled.empty() || now.id > before.scheduled.back().id);
    }
}

GameSettings drawSettings(Random& random) {
    const auto arena = static_cast<std::size_t>(random.below(12));
    return {
        .seconds = random.between(1, 40),
        .lives = random.chance(30) ? 2 : 0,
        .arena = arena < builtInArenaNames().size() ? builtInArena(builtInArenaNames()[arena]) : std::nullopt,
        .snakeWrap = random.chance(40),
        .snakeSpeedUp = random.chance(40),
        .snakeLong = random.chance(40),
        .huntRecenter = random.chance(40),
        .huntFlee = random.chance(40)};
}

/// Half the seats play well, so that there is cargo to lose; the others cause the accidents.
Driver mixedDriver(std::uint64_t seed) {
    return
        [bots = botDriver(BotLevel::Normal, seed), reckless = recklessDriver(seed)](
            const World& world, PlayerId id) { return id % 2 == 0 ? bots(world, id) : reckless(world, id); };
}

class EveryMode : public testing::TestWithParam<ModeInfo> {};

TEST_P(EveryMode, KeepsItsInvariantsUnderAnySettingsWhilePlayersComeAndGo) {
    for (int seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const GameSettings settings = drawSettings(random);
        HeadlessMatch match(GetParam().mode, numberedPlayers(seed - 1), settings, seed);
        match.world.match.phase = Phase::Countdown;
        match.world.match.phaseEndsAt = Tick{60};
        const Driver driver = mixedDriver(seed);
        for (int afterTheEnd = 0; afterTheEnd < 60 && !HasFailure();
             afterTheEnd += match.world.match.phase == Phase::Results ? 1 : 0) {
            if (random.chance(2)) {
                const PlayerId id = random.chance(50) ? random.between(1, 10) : random.between(1014, 1023);
                findById(match.world.players, id) != nullptr ? match.leave(id) : match.join(id);
            }
            for (const Player& player : match.world.players) {
                applyInput(match.world, player.id, driver(match.world, player.id));
            }
            const World before = match.world;
            match.step();
            expectEncodable(match.world, match.events);
            expectSoundBodies(match.world);
            if (match.playing()) {
                expectForeseeable(before, match.world);
            }
        }
    }
}

TEST_P(EveryMode, StaysEncodableForAnHourWithNoClock) {
    HeadlessMatch match(GetParam().mode, numberedPlayers(3), {.seconds = 0, .huntFlee = true});
    match.world.tick = std::chrono::days{1000};
    match.player(1).distance.value = static_cast<std::int32_t>(ranges::kCount.max - 1000);
    const Driver driver = recklessDriver(1);
    while (match.world.clock < std::chrono::hours{1} && match.playing()) {
        match.step(driver);
        if (match.world.clock % 97 == Tick{}) {
            expectEncodable(match.world, match.events);
        }
    }
    EXPECT_TRUE(match.playing());
    EXPECT_LT(match.world.items.size() + match.world.scheduled.size(), 200U);
}

TEST_P(EveryMode, RunsAloneAndAtItsLimitWithEveryoneStartingSolid) {
    for (const int players : {1, GetParam().maxPlayers}) {
        HeadlessMatch match(GetParam().mode, numberedPlayers(players), {.seconds = 16});
        const World& world = match.world;
        EXPECT_EQ(std::ranges::count(world.trails, true, &Trail::ghost) +
                      std::ranges::count(world.movers, true, &Mover::ghost),
                  0);
        EXPECT_TRUE(findCarContacts(world).shoves.empty());
        expectSoundBodies(world);
        match.playOut(botDriver(BotLevel::Normal, 1));
        expectEncodable(world, match.events);
        EXPECT_GT(std::ranges::count_if(world.players, [](const Player& player) { return player.score > 0; }),
                  players / 2);
    }
}

/// A tick's events and scores by name, in an order that owes nothing to ids.
std::multiset<std::string> outcomeOf(const HeadlessMatch& match) {
    std::multiset<std::string> lines;
    for (const Event& event : match.events) {
        lines.insert(describe(event, match.world, kNobody) + " at " + testing::PrintToString(event.position));
    }
    for (const Player& player : match.world.players) {
        lines.insert(player.name + " has " + std::to_string(player.score) + ", place " +
                     std::to_string(player.place));
    }
    return lines;
}

TEST_P(EveryMode, RenumberingThePlayersChangesNoContactAndNoScore) {
    constexpr int kPlayers = 16;
    const auto renumbered = [](PlayerId id) { return id * 389 % 1021; };
    std::vector<Player> others;
    for (Player player : numberedPlayers(kPlayers)) {
        player.id = renumbered(player.id);
        insertById(others, player);
    }
    for (int seed = 1; seed <= 2; ++seed) {
        const GameSettings settings{
            .seconds = 45, .snakeLong = seed == 2, .huntRecenter = seed == 2, .huntFlee = seed == 2};
        HeadlessMatch match(GetParam().mode, numberedPlayers(kPlayers), settings, seed);
        HeadlessMatch twin(GetParam().mode, others, settings, seed);
        const Driver driver = mixedDriver(seed);
        std::size_t events = 0;
        while (match.playing()) {
            match.step([&](const World& world, PlayerId id) {
                const Input input = driver(world, id);
                applyInput(twin.world, renumbered(id), input);
                return input;
            });
            twin.step();
            ASSERT_EQ(outcomeOf(match), outcomeOf(twin)) << "at clock " << match.world.clock.count();
            events += match.events.size();
        }
        EXPECT_GT(events, 50U);
    }
}

TEST_P(EveryMode, PlaysTheSameWhateverThingsLookLike) {
    const auto disguised = [](World world) {
        world.arena.ground = Ground::Field;
        forEachList([&](auto list) {
            for (auto& entity : world.*list) {
                if constexpr (requires { entity.look; }) {
                    entity.look = Look::Snake;
                }
            }
        });
        return world;
    };
    const GameSettings settings{.seconds = 40, .huntFlee = true};
    HeadlessMatch match(GetParam().mode, numberedPlayers(8), settings, 7);
    HeadlessMatch twin(GetParam().mode, numberedPlayers(8), settings, 7);
    const Driver driver = mixedDriver(7);
    const Driver twinDriver = mixedDriver(7);
    twin.world = disguised(twin.world);
    while (match.playing()) {
        match.step(driver);
        twin.step(twinDriver);
        twin.world = disguised(twin.world);
        ASSERT_TRUE(disguised(match.world) == twin.world && match.events == twin.events)
            << match.world.clock.count();
    }
}

// Any change to the rules or the bots changes these: take the new values from the failure. If they
// differ between compilers or optimisation levels, that is a bug. A new field changes none.
TEST_P(EveryMode, ASeededMatchHasItsPinnedHash) {
    const std::map<Mode, std::uint64_t> pinned{{Mode::Snake, 11779025877923428413U},
                                               {Mode::Racer, 496204149869123138U},
                                               {Mode::Hunt, 2740643788896846720U},
                                               {Mode::Highway, 8753906570438606256U}};
    HeadlessMatch match(GetParam().mode, numberedPlayers(8),
                        {.seconds = 40, .arena = builtInArena("cross"), .huntFlee = true}, 7);
    const Driver driver = mixedDriver(7);
    std::uint64_t hash = 0;
    while (match.playing()) {
        match.step(driver);
        hash = hash * 31 + checksum(match.world, 1) + match.events.size();
    }
    EXPECT_EQ(hash, pinned.at(GetParam().mode));
}

INSTANTIATE_TEST_SUITE_P(Rules, EveryMode, testing::ValuesIn(allModes().begin(), allModes().end()));

}  // namespace
}  // namespace snakeway
