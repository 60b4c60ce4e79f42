#pragma once

#include <string>

#include "common/rules/game_settings.hpp"

namespace snakeway {

/// High scores that can be compared.
struct Board {
    Mode mode{};
    /// All that changes scoring, in words that are stored: "party seconds=120 lives=3 snake.wrap".
    std::string rules;

    bool operator==(const Board&) const = default;
};

/// Where the scores of a match with these rules go.
[[nodiscard]] Board boardFor(Mode mode, const GameSettings& game, bool solo);

}  // namespace snakeway
