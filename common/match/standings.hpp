#pragma once

#include <string>
#include <string_view>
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

/// The order by cup points, best first.
[[nodiscard]] std::vector<Standing> cupStandings(const World& world);

/// What a place in one match adds to a cup.
[[nodiscard]] int cupPointsFor(int place, int playerCount);

struct Award {
    std::string_view title;
    PlayerId player = kNobody;
    /// The feat in words: "41 cells".
    std::string detail;
};

/// Longest snake, closest miss and most bites, where anyone earned them.
[[nodiscard]] std::vector<Award> awards(const World& world);

}  // namespace snakeway
