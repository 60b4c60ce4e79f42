#include "common/match/standings.hpp"

#include <functional>
#include <tuple>

#include "common/modes/modes.hpp"

namespace snakeway {
namespace {

std::vector<const Player*> entrantsOf(const World& world, bool withAbsentees) {
    std::vector<const Player*> entrants;
    entrants.reserve(world.players.size());
    for (const Player& player : world.players) {
        entrants.push_back(&player);
    }
    for (const Player& absentee : world.absentees) {
        if (withAbsentees) {
            entrants.push_back(&absentee);
        }
    }
    return entrants;
}

/// Highest merit first.
std::vector<Standing> rankedBy(std::vector<const Player*> order, auto meritOf) {
    std::ranges::sort(order, std::greater{},
                      [&](const Player* player) { return std::pair{meritOf(*player), -player->id}; });

    std::vector<Standing> ranked;
    ranked.reserve(order.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        const bool tied = index > 0 && meritOf(*order[index]) == meritOf(*order[index - 1]);
        ranked.push_back({order[index]->id, tied ? ranked.back().place : static_cast<int>(index) + 1});
    }
    return ranked;
}

struct Prize {
    AwardKind kind;
    std::int32_t Feats::* feat;
    /// 1 where more is better, -1 where less is.
    int sense;
};

constexpr std::array kPrizes{
    Prize{AwardKind::LongestSnake, &Feats::longestSnake, 1},
    Prize{AwardKind::ClosestMiss, &Feats::closestMiss, -1},
    Prize{AwardKind::MostBites, &Feats::bites, 1},
};

}  // namespace

std::vector<Standing> standings(const World& world) {
    const bool race = infoOf(world.match.mode).race;
    std::vector<Standing> order = rankedBy(entrantsOf(world, false), [race](const Player& player) {
        // Of those who are out, whoever lasted longer is ahead.
        return std::tuple{player.out ? player.respawnAt : Tick::max(),
                          race ? player.distance.value : player.score};
    });
    // Final places stand, whoever leaves afterwards.
    for (Standing& entry : order) {
        if (const int place = getById(world.players, entry.player).place; place > 0) {
            entry.place = place;
        }
    }
    return order;
}

std::vector<Standing> cupStandings(const World& world) {
    return rankedBy(entrantsOf(world, true), [](const Player& player) { return player.cupPoints; });
}

int cupPointsFor(int place, int playerCount) {
    if (place < 1 || place > playerCount) {
        return 0;
    }
    // One for taking part and one for each player beaten, with a bonus that makes a win worth a risk.
    constexpr int kWinnersBonus = 2;
    return playerCount - place + 1 + (place == 1 ? kWinnersBonus : 0);
}

std::vector<Award> awards(const World& world) {
    std::vector<Award> given;
    for (const Prize& prize : kPrizes) {
        const Player* best = nullptr;
        for (const Player* player : entrantsOf(world, true)) {
            const std::int32_t feat = player->feats.*prize.feat;
            if (feat > 0 && (best == nullptr || prize.sense * feat > prize.sense * best->feats.*prize.feat)) {
                best = player;
            }
        }
        if (best != nullptr) {
            given.push_back({prize.kind, best->id, best->feats.*prize.feat});
        }
    }
    return given;
}

}  // namespace snakeway
