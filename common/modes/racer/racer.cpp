#include "common/rules/road.hpp"
#include "common/rules/rules.hpp"
#include "common/rules/traffic.hpp"
#include "common/world/fields.hpp"

namespace snakeway::racer {
namespace {

constexpr Vec kSoloRoad = inUnits(320, 900);
constexpr Fixed kLanePerRival = 90 * kUnit;
constexpr Fixed kWidestView = 1600 * kUnit;
constexpr Fixed kScroll = 300;
constexpr SpawnPlan kSpawnPlan{.mover = {.size = inUnits(75, 149), .boost = {kFullBoost / 3}},
                               .inARow = true};
constexpr Handling kHandling{
    .beat = Tick{60}, .topSpeed = 360, .boostSpeed = 480, .acceleration = 60, .boostDrain = 40};

/// Distance a tick in each band of the screen, from the top down.
constexpr std::array kPaces{450, 400, 350, kScroll};
constexpr Fixed kDistancePerPoint = 200 * kUnit;

/// Times the length of the streak, up to the longest that counts.
constexpr std::int32_t kBoostPerNearMiss = 600;
constexpr int kLongestPaidStreak = 4;
constexpr std::int32_t kSlipstreamFill = 25;
constexpr Fixed kSlipstreamLength = 150 * kUnit;

/// A lead must be this large to count as an overtake, or cars side by side would report one each tick.
constexpr Fixed kOvertakeMargin = 40 * kUnit;
/// No overtake is reported before this, since everyone starts level.
constexpr Tick kFirstOvertakeAt = std::chrono::seconds{3};

constexpr std::array kVehicles{
    VehicleKind{Look::Sedan, inUnits(70, 120), 60, 25},
    VehicleKind{Look::Truck, inUnits(50, 180), 120, 32},
    VehicleKind{Look::SlowTruck, inUnits(50, 180), 180, 31},
    VehicleKind{Look::Speeder, inUnits(82, 141), -120, 12},
};
constexpr TrafficPlan kTraffic{
    .kinds = kVehicles, .interval = Tick{102}, .stretch = kSoloRoad.x, .laneStep = kUnit};

bool inSlipstream(const Road& road, const Mover& car) {
    return std::ranges::any_of(road.lanesOf({car.position, {}}), [&](const Vehicle& vehicle) {
        const Box& box = vehicle.sweep.box;
        const Fixed gap = gapBetween(boxOf(car), box).y;
        return box.centre.y > 0 && box.centre.y < car.position.y && gap < kSlipstreamLength &&
               std::abs(box.centre.x - car.position.x) <= box.size.x / 2;
    });
}

void fillBoost(const Play& play, const Road& road, Mover& car) {
    const std::int32_t earned =
        kBoostPerNearMiss * std::min(judgeNearMiss(play, road, car), kLongestPaidStreak) +
        (inSlipstream(road, car) ? kSlipstreamFill : 0);
    const std::int32_t added = std::min(earned, kFullBoost - car.boost.value);
    car.boost = {car.boost.value + added, car.boost.rate + added};
}

std::int32_t paceOf(const World& world, const Mover* car) {
    if (car == nullptr || car->ghost) {
        return 0;
    }
    const auto band = static_cast<std::size_t>(car->position.y) * kPaces.size() /
                      static_cast<std::size_t>(world.arena.size.y);
    return kPaces.at(band) * (car->boosting ? 2 : 1);
}

void gainDistance(World& world) {
    for (Player& player : world.players) {
        const auto room = static_cast<std::int32_t>(ranges::kCount.max - player.distance.value);
        player.distance.rate = std::min(paceOf(world, findById(world.movers, player.id)), room);
        player.distance.value += player.distance.rate;
        player.score = player.distance.value / kDistancePerPoint;
    }
}

class RacerRules final : public Rules {
public:
    void setUp(const Play& play) override {
        play.world.arena = {.ground = Ground::Road, .unit = kUnit, .scroll = kScroll};
        play.world.handling = kHandling;
        play.hidden.spawn = kSpawnPlan;
    }

    void layOut(const Play& play, int crowd) override {
        Arena& arena = play.world.arena;
        arena.size = kSoloRoad + Vec{kLanePerRival * (crowd - 1), 0};
        arena.view = {std::min(arena.size.x, kWidestView), arena.size.y};
    }

    Species enrol(const Play& /*play*/, PlayerId player) override {
        std::erase(m_order, player);
        m_order.push_back(player);
        return Species::Car;
    }

    void judge(const Play& play) override {
        retireScheduled(play);
        m_road.survey(play.world);
        const std::vector<Death> wrecks = trafficWrecks(play, m_road, solidBodies(play.world));
        for (Mover& car : play.world.movers) {
            if (!car.ghost && !isListed(wrecks, car.id)) {
                fillBoost(play, m_road, car);
            }
        }
        settleCarContacts(play, findCarContacts(play.world));
        for (const Death& wreck : wrecks) {
            kill(play, wreck);
        }
        gainDistance(play.world);
        reportOvertakes(play);
    }

    void restock(const Play& play) override { m_traffic.dispatch(play); }

private:
    void reportOvertakes(const Play& play) {
        const World& world = play.world;
        std::erase_if(m_order, [&](PlayerId id) { return findById(world.players, id) == nullptr; });
        for (std::size_t place = 1; place < m_order.size(); ++place) {
            const Player& ahead = play.player(m_order[place - 1]);
            const Player& behind = play.player(m_order[place]);
            if (behind.distance.value - ahead.distance.value <= kOvertakeMargin) {
                continue;
            }
            std::swap(m_order[place - 1], m_order[place]);
            const Mover* car = findById(world.movers, behind.id);
            if (car != nullptr && world.clock >= kFirstOvertakeAt) {
                play.report({.kind = EventKind::Overtake,
                             .player = behind.id,
                             .other = ahead.id,
                             .amount = static_cast<std::int32_t>(place),
                             .position = car->position});
            }
        }
    }

    Traffic m_traffic{kTraffic};
    Road m_road;
    /// The order as last reported, leader first.
    std::vector<PlayerId> m_order;
};

}  // namespace

std::unique_ptr<Rules> makeRules(const GameSettings& /*settings*/) {
    return std::make_unique<RacerRules>();
}

}  // namespace snakeway::racer
