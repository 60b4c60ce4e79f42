#include <limits>

#include "common/rules/placement.hpp"
#include "common/rules/rules.hpp"

namespace snakeway::hunt {
namespace {

constexpr Cell kSoloField{512, 480};
constexpr Vec kLargestView = inUnits(1600, 900);
constexpr int kPlayersPerMonster = 3;
constexpr SpawnPlan kSpawnPlan{
    .mover = {.look = Look::Hero, .movement = Movement::Stick, .bumps = false, .size = inUnits(32, 32)}};
constexpr Fixed kHeroSpeed = 256;
/// Enough to turn right round in one tick.
constexpr Handling kHandling{
    .beat = Tick{60}, .topSpeed = kHeroSpeed, .boostSpeed = kHeroSpeed, .acceleration = 2 * kHeroSpeed};
constexpr Vec kMonsterSize = inUnits(30, 32);
constexpr Vec kMonsterInset = inUnits(32, 32) + kMonsterSize / 2;
/// A monster appears at least this far from every hero, where the field has the room.
constexpr Fixed kHeadStart = 48 * kUnit;
constexpr int kHidingTries = 64;
constexpr Fixed kDash = 150 * kUnit;
/// How long before setting off a monster's waypoint is known.
constexpr Tick kDashNotice{30};

int monstersFor(int crowd) {
    return 1 + crowd / kPlayersPerMonster;
}

/// The gap between a monster at `spot` and the nearest hero.
Fixed roomAt(const World& world, Vec spot) {
    Fixed room = std::numeric_limits<Fixed>::max();
    for (const Mover& hero : world.movers) {
        if (!isMonster(hero)) {
            const Vec gap = gapBetween({spot, kMonsterSize}, boxOf(hero));
            room = std::min(room, std::max(gap.x, gap.y));
        }
    }
    return room;
}

Mover hiddenMonster(const Play& play, EntityId id, std::int32_t life) {
    Vec best = randomPoint(play, kMonsterInset);
    for (int attempt = 0; attempt < kHidingTries && roomAt(play.world, best) < kHeadStart; ++attempt) {
        const Vec spot = randomPoint(play, kMonsterInset);
        if (roomAt(play.world, spot) > roomAt(play.world, best)) {
            best = spot;
        }
    }
    return {.id = id,
            .life = life,
            .look = Look::Monster,
            .movement = Movement::Waypoint,
            .bumps = false,
            .size = kMonsterSize,
            .position = best,
            .bornAt = play.world.clock,
            .waypoint = best};
}

/// Picks the dash, of the eight, that ends furthest from any hero.
void planDash(const Play& play, Mover& monster) {
    const World& world = play.world;
    Fixed bestRoom = std::numeric_limits<Fixed>::min();
    for (const Fixed y : {-kDash, 0, kDash}) {
        for (const Fixed x : {-kDash, 0, kDash}) {
            const Vec spot = keptInside({monster.position + Vec{x, y}, kMonsterInset * 2}, world.arena.size);
            const Fixed room = roomAt(world, spot);
            if (spot != monster.position && room > bestRoom) {
                bestRoom = room;
                monster.waypoint = spot;
            }
        }
    }
    monster.departsAt = world.clock + kDashNotice;
}

class HuntRules final : public Rules {
public:
    explicit HuntRules(const GameSettings& settings)
        : m_recenter(settings.huntRecenter), m_flee(settings.huntFlee) {}

    void setUp(const Play& play) override {
        play.world.arena = {.ground = Ground::Field, .unit = kUnit};
        play.world.handling = kHandling;
        play.hidden.spawn = kSpawnPlan;
    }

    /// The field has a solo field's area for each monster.
    void layOut(const Play& play, int crowd) override {
        m_monsters = monstersFor(crowd);
        const auto side = [&](std::int64_t solo) {
            return static_cast<Fixed>(squareRoot(solo * solo * m_monsters));
        };
        Arena& arena = play.world.arena;
        arena.size = inUnits(side(kSoloField.x), side(kSoloField.y));
        arena.view = {std::min(arena.size.x, kLargestView.x), std::min(arena.size.y, kLargestView.y)};
    }

    Species enrol(const Play& /*play*/, PlayerId /*player*/) override { return Species::Hero; }

    void judge(const Play& play) override {
        std::vector<Mover>& movers = play.world.movers;
        const auto firstMonster = std::ranges::lower_bound(movers, kFirstMonsterId, {}, &Mover::id);
        std::vector<Mover*> catchers;
        std::vector<Mover*> caught;
        for (Mover& monster : std::span{firstMonster, movers.end()}) {
            const std::size_t before = catchers.size();
            for (Mover& hero : std::span{movers.begin(), firstMonster}) {
                if (!hero.ghost && meet(sweepOf(hero), sweepOf(monster))) {
                    ++play.player(hero.id).score;
                    play.report({.kind = EventKind::Catch,
                                 .player = hero.id,
                                 .amount = 1,
                                 .position = monster.position});
                    catchers.push_back(&hero);
                }
            }
            if (catchers.size() > before) {
                caught.push_back(&monster);
            }
        }
        if (m_recenter) {
            for (Mover* hero : catchers) {
                hero->position = play.world.arena.size / 2;
                ++hero->life;
            }
        }
        for (Mover* monster : caught) {
            *monster = hiddenMonster(play, monster->id, monster->life + 1);
        }
    }

    void restock(const Play& play) override {
        World& world = play.world;
        for (EntityId id = kFirstMonsterId; id < kFirstMonsterId + m_monsters; ++id) {
            Mover* monster = findById(world.movers, id);
            if (monster == nullptr) {
                monster = &insertById(world.movers, hiddenMonster(play, id, lifeFromTick(world)));
            }
            if (m_flee && monster->position == monster->waypoint) {
                planDash(play, *monster);
            }
        }
    }

private:
    bool m_recenter;
    bool m_flee;
    int m_monsters = 0;
};

}  // namespace

std::unique_ptr<Rules> makeRules(const GameSettings& settings) {
    return std::make_unique<HuntRules>(settings);
}

}  // namespace snakeway::hunt
