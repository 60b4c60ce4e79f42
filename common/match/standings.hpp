#pragma once

#include <vector>

#include "common/world/world.hpp"

namespace snakeway {

struct Standing {
    PlayerId player = kNobody;
    /// From 1. Equals share a place.
    int place = 0;
};

/// This match's order as it stands, best first.
[[nodiscard]] std::vector<Standing> standings(const World& world);

/// The order by cup points, best first, with the absentees.
[[nodiscard]] std::vector<Standing> cupStandings(const World& world);

/// What a place in one match adds to a cup.
[[nodiscard]] int cupPointsFor(int place, int playerCount);

enum class AwardKind : std::uint8_t { LongestSnake, ClosestMiss, MostBites };

struct Award {
    AwardKind kind{};
    PlayerId player = kNobody;
    /// The winner's value in Feats.
    std::int32_t feat = 0;

    bool operator==(const Award&) const = default;
};

/// Only those that someone earned.
[[nodiscard]] std::vector<Award> awards(const World& world);

}  // namespace snakeway
