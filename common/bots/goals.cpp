#include "common/bots/goals.hpp"

#include <optional>

namespace snakeway {
namespace {

/// A prize that a rival is nearer to counts as this many times as far.
constexpr int kContestedFactor = 2;
/// Added to every trip, so that a rich prize is worth a detour from a poor one at hand.
constexpr Tick kTripOverhead{15};
/// Moving targets are led by no more than this.
constexpr Tick kLongestLead{30};

/// Weighing piles is quadratic, and with this much food about there is no need to.
constexpr std::size_t kMostItemsWeighed = 200;
constexpr Vec kPileSize = inCells({5, 5});

Tick travelTime(const Seeker& seeker, Vec to) {
    const Fixed across = std::abs(to.x - seeker.position.x);
    const Fixed down = std::abs(to.y - seeker.position.y);
    const Fixed longer = std::max(across, down);
    const Fixed shorter = std::min(across, down);
    return Tick{(longer + (seeker.isSnake ? shorter : shorter * 2 / 5)) / seeker.speed};
}

bool rivalIsNearer(const World& world, const Seeker& seeker, Vec place) {
    const Tick own = travelTime(seeker, place);
    const auto nearer = [&](const auto& entity) {
        return entity.id != seeker.id && entity.id < kFirstMonsterId && !entity.ghost &&
               travelTime(seekerOf(world, entity), place) < own;
    };
    return std::ranges::any_of(world.trails, nearer) || std::ranges::any_of(world.movers, nearer);
}

/// Keeps the prize that takes the least time for what it is worth.
class Shortlist {
public:
    Shortlist(const World& world, const Seeker& seeker, const Skill& skill)
        : m_world(world),
          m_seeker(seeker),
          m_skill(skill),
          m_pileLimit(world.items.size() > kMostItemsWeighed ? 1 : skill.pileLimit),
          m_best(world.arena.size / 2) {}

    void offerPrize(Vec place, Vec velocity) {
        const Tick time = travelTime(m_seeker, place);

        if (costOf(time, m_pileLimit) < m_cost) {
            const bool contested = m_skill.mindsRivals && rivalIsNearer(m_world, m_seeker, place);
            keepIfBetter(
                place, velocity,
                costOf(time, m_pileLimit > 1 ? pileAt(place) : 1) * (contested ? kContestedFactor : 1));
        }
    }

    void offerVictim(Vec place, Vec velocity, int loot) {
        const Tick time = travelTime(m_seeker, place);
        if (loot > 1 && time < (m_seeker.isSnake ? m_skill.biteChase : m_skill.cutChase)) {
            keepIfBetter(place, velocity, costOf(time, std::min(loot - 1, m_skill.pileLimit + 1)));
        }
    }

    [[nodiscard]] Vec best() const { return m_best; }

private:
    /// Each piece after the first counts for half, since it takes time to gather too.
    [[nodiscard]] static Tick costOf(Tick time, int pieces) {
        return (time + kTripOverhead) * 8 / (pieces + 1);
    }

    [[nodiscard]] int pileAt(Vec place) const {
        int pieces = 0;
        for (auto item = m_world.items.begin(); item != m_world.items.end() && pieces < m_pileLimit; ++item) {
            pieces += overlap({place, kPileSize}, {item->course.positionAt(m_world.clock), {}}) ? 1 : 0;
        }
        return std::max(pieces, 1);
    }

    void keepIfBetter(Vec place, Vec velocity, Tick cost) {
        if (cost < m_cost) {
            m_cost = cost;
            m_best = place + velocity * static_cast<Fixed>(
                                            std::min(travelTime(m_seeker, place), kLongestLead).count());
        }
    }

    const World& m_world;
    const Seeker& m_seeker;
    const Skill& m_skill;
    int m_pileLimit;
    Vec m_best;
    Tick m_cost = Tick::max();
};

void offerCars(const World& world, Shortlist& shortlist) {
    for (const Mover& car : world.movers) {
        if (world.clock >= car.shieldedUntil) {
            shortlist.offerVictim(car.position, car.velocity / 2, (car.cargo + 1) / 2);
        }
    }
}

void offerTails(const World& world, Shortlist& shortlist) {
    // A little way back from the first cell that can be cut, since the snake moves on meanwhile.
    const int aim = world.handling.bareLength + 1;
    for (const Trail& trail : world.trails) {
        forEachCell(world.arena, trail, [&](Cell cell, int index) {
            if (index == aim) {
                shortlist.offerVictim(centreOf(cell), {}, (trail.length - aim) / 2);
            }
        });
    }
}

std::optional<Goal> gateGoal(const World& world, const Seeker& seeker, const Skill& skill) {
    std::optional<Goal> goal;
    Tick mostSpare = Tick::min();
    for (const Scheduled& opening : world.scheduled) {
        const Vec place = opening.course.positionAt(world.clock);
        if (opening.payout == 0 || opening.course.velocity.y <= 0 || place.y > seeker.position.y) {
            continue;
        }
        const Tick untilHere{(seeker.position.y - place.y) / opening.course.velocity.y};
        const Tick spare = untilHere - travelTime(seeker, {place.x, seeker.position.y});
        if (spare > mostSpare) {
            mostSpare = spare;
            // Lined up, it goes to meet the gate; until then it gives ground to gain time.
            const bool linedUp = std::abs(place.x - seeker.position.x) < opening.size.x / 2;
            const Fixed y = linedUp ? std::max(place.y - kCellSize, 3 * kCellSize) : seeker.position.y;
            goal = Goal{{place.x, y}, skill.daring && !linedUp && spare < Tick{}};
        }
    }
    return seeker.cargo > 0 && mostSpare < skill.gateSlack ? goal : std::nullopt;
}

/// How long a car could stay at `place` before traffic reached it, up to `limit`.
Tick timeUntilHit(const Road& road, const Box& place, Tick limit) {
    for (const Vehicle& vehicle : road.lanesOf(place)) {
        const Vec gap = gapBetween(place, vehicle.sweep.box);
        const Fixed closing = signOf(place.centre.y - vehicle.sweep.box.centre.y) * vehicle.sweep.motion.y;
        if (gap.x < 0 && (gap.y < 0 || closing > 0)) {
            limit = std::min(limit, Tick{gap.y < 0 ? 0 : gap.y / closing});
        }
    }
    return limit;
}

}  // namespace

Seeker seekerOf(const World& world, const Trail& trail) {
    const std::int32_t bare = world.handling.bareLength;
    return {trail.id, true, centreOf(trail.head), kCellSize / static_cast<Fixed>(world.handling.beat.count()),
            bare > 0 ? trail.length + trail.growth - bare : 0};
}

Seeker seekerOf(const World& world, const Mover& mover) {
    return {mover.id, false, mover.position, std::max(world.handling.topSpeed, 1), mover.cargo};
}

Goal forage(const World& world, const Seeker& seeker, const Skill& skill) {
    if (const std::optional<Goal> goal = gateGoal(world, seeker, skill)) {
        return *goal;
    }
    Shortlist shortlist(world, seeker, skill);
    for (const Item& item : world.items) {
        const Vec place = item.course.positionAt(world.clock);
        const Tick arrival = travelTime(seeker, place) + kLongestLead;
        // Not one that will have drifted off the bottom by then.
        if (place.y + item.course.velocity.y * arrival.count() <= world.arena.size.y) {
            shortlist.offerPrize(place, item.course.velocity);
        }
    }
    for (const Mover& mover : world.movers) {
        if (isMonster(mover)) {
            shortlist.offerPrize(mover.position, mover.velocity);
        }
    }
    if (seeker.isSnake) {
        offerCars(world, shortlist);
    } else if (world.clock >= getById(world.movers, seeker.id).slowUntil) {
        offerTails(world, shortlist);
    }
    return {shortlist.best()};
}

Goal race(const World& world, const Road& road, const Mover& car, const Skill& skill) {
    constexpr Tick kClearEnough{200};
    constexpr Tick kShaveWorth{60};
    constexpr Fixed kLookAside = 200 * kUnit;
    const Fixed row = world.arena.size.y / 100 * skill.cruisingRow;
    Vec best;
    Tick bestWorth = Tick::min();
    const auto consider = [&](Fixed x, Tick bonus) {
        const Box place{{x, row}, car.size};
        const Tick detour{std::abs(x - car.position.x) / std::max(world.handling.topSpeed, 1)};
        const bool taken = std::ranges::any_of(world.movers, [&](const Mover& rival) {
            return rival.id != car.id && overlap(place.grown(skill.margin), boxOf(rival));
        });
        const Tick worth = timeUntilHit(road, place.grown(-kForgiveness), kClearEnough) +
                           (taken ? -kClearEnough : bonus) - detour;
        if (worth > bestWorth && keptInside(place, world.arena.size).x == x) {
            bestWorth = worth;
            best = place.centre;
        }
    };
    consider(car.position.x, {});
    for (const Vehicle& vehicle : road.lanesOf(boxOf(car).grown(kLookAside))) {
        const Box& box = vehicle.sweep.box;
        const Fixed beside = (box.size.x + car.size.x) / 2 - kForgiveness + skill.margin + 4 * kUnit;
        const bool coming = (box.centre.y < car.position.y) == (vehicle.sweep.motion.y > 0);
        for (const Fixed x : {box.centre.x - beside, box.centre.x + beside}) {
            consider(x, skill.daring && coming ? kShaveWorth : Tick{});
        }
    }
    return {best, true};
}

}  // namespace snakeway
