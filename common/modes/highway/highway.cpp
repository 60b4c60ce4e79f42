#include "common/modes/highway/cargo.hpp"
#include "common/modes/highway/gates.hpp"
#include "common/modes/highway/tuning.hpp"
#include "common/rules/pickups.hpp"
#include "common/rules/placement.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/snake_contacts.hpp"

namespace snakeway::highway {
namespace {

class HighwayRules final : public Rules {
public:
    void setUp(const Play& play) override {
        World& world = play.world;
        world.arena = {.ground = Ground::Road, .unit = kCellSize, .scroll = kScroll};
        world.handling = kHandling;
        play.hidden.spawn = kSpawnPlan;
        // Without a clock there is no half time.
        world.match.heats = world.match.playEndsAt == Tick{} ? 1 : 2;
        world.match.playEndsAt /= world.match.heats;
        m_heatLength = world.match.playEndsAt;
        m_gates.beginHeat(world);
    }

    void layOut(const Play& play, int crowd) override {
        const int columns = kBaseColumns + kColumnsPerPlayer * crowd;
        play.world.arena.size = inCells({columns, kRows});
        play.world.arena.view = inCells({std::min(columns, kWidestView), kRows});
    }

    /// The rarer species on the road, or either.
    Species enrol(const Play& play, PlayerId player) override {
        const World& world = play.world;
        int surplus = 0;
        for (const Player& other : world.players) {
            if (other.id != player && !other.out && (onField(world, other.id) || other.respawnAt != Tick{})) {
                surplus += other.species == Species::Snake ? 1 : -1;
            }
        }
        return surplus < 0 || (surplus == 0 && play.hidden.random.chance(50)) ? Species::Snake : Species::Car;
    }

    void judge(const Play& play) override {
        World& world = play.world;
        retireScheduled(play);
        retireFood(world);
        judgeContacts(play);
        if (world.match.heat < world.match.heats && world.clock >= world.match.playEndsAt) {
            swapSpecies(play);
        }
    }

    void restock(const Play& play) override {
        const World& world = play.world;
        const auto shares = 1 + std::ranges::count(world.players, false, &Player::out);
        // The road starts with a string for everyone.
        m_foodCredit += world.clock == Tick{} ? kFoodInterval * shares : Tick{shares};
        for (; m_foodCredit >= kFoodInterval; m_foodCredit -= kFoodInterval) {
            dropFoodString(play);
        }
        m_traffic.dispatch(play);
        m_gates.dispatch(play);
    }

private:
    /// Finds every contact first and only then acts on them, so none hides another.
    void judgeContacts(const Play& play) {
        World& world = play.world;
        m_road.survey(world);
        const std::vector<Body> bodies = solidBodies(world);
        const CarContacts contacts = findCarContacts(world);
        std::vector<Cut> cuts = trafficCuts(world, m_road);
        cuts.insert(cuts.end(), contacts.cuts.begin(), contacts.cuts.end());
        std::vector<Death> deaths = snakeCrashes(play);
        for (const Death& wreck : trafficWrecks(play, m_road, bodies)) {
            if (!isListed(deaths, wreck.victim)) {
                deaths.push_back(wreck);
            }
        }

        recordLengths(play);
        collectItems(play, {.snakeReach = kSnakeReach});
        for (Mover& car : world.movers) {
            if (!car.ghost && !isListed(deaths, car.id) && judgeNearMiss(play, m_road, car) > 0) {
                ++car.cargo;
            }
        }
        applyBites(play, contacts.shoves);
        applyCuts(play, cuts);
        settleCarContacts(play, contacts);
        judgeGates(play, bodies);
        for (const Death& death : deaths) {
            spillAll(play, death.victim);
            kill(play, death);
        }
    }

    /// Everyone changes where they stand, as a ghost, so that nobody has to look for themselves.
    void swapSpecies(const Play& play) {
        World& world = play.world;
        ++world.match.heat;
        world.match.playEndsAt += m_heatLength;
        m_gates.beginHeat(world);
        for (Player& player : world.players) {
            despawn(play, player.id);
            player.species = player.species == Species::Snake ? Species::Car : Species::Snake;
        }
        Placement placement(play);
        for (const PlayerId id : playersByName(world, [](const Player& player) { return !player.out; })) {
            placement.place(id, play.historyOf(id).lastSeen, true);
            play.player(id).respawnAt = {};
        }
        play.report({.kind = EventKind::Heat, .amount = world.match.heat, .position = world.arena.size / 2});
    }

    Traffic m_traffic{kTraffic};
    Road m_road;
    GateSchedule m_gates;
    Tick m_heatLength{};
    Tick m_foodCredit{};
};

}  // namespace

std::unique_ptr<Rules> makeRules(const GameSettings& /*settings*/) {
    return std::make_unique<HighwayRules>();
}

}  // namespace snakeway::highway
