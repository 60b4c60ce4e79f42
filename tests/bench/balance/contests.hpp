#pragma once

#include <optional>

#include "tests/bench/balance/headless_match.hpp"

// Experiments that set bots against each other. Match n of each has seed n.

namespace snakeway {

/// Highway's figures for one player over one heat.
struct HeatFigures {
    double snakePoints = 0;
    double carPoints = 0;
    double snakeDeaths = 0;
    double carDeaths = 0;
    double bites = 0;
    double cuts = 0;

    [[nodiscard]] double snakeShare() const { return snakePoints / (snakePoints + carPoints); }
};

[[nodiscard]] HeatFigures measureHeats(int matches, int players, BotLevel level);

/// The share of one-on-one matches that `first` wins outright.
[[nodiscard]] double winRate(Mode mode, BotLevel first, BotLevel second, int matches);

struct HandicapResult {
    double points = 0;
    double rivalPoints = 0;
    /// The share of its meetings with a rival in which it finished behind.
    double behind = 0;
};

/// One of four normal bots in highway keeps to an edge, leaving it only to bank; with no edge, it
/// plays the whole road but cannot see gates.
[[nodiscard]] HandicapResult measureHandicap(std::optional<Direction> edge, int matches);

/// Alone on 20 x 20, with one life and no clock.
[[nodiscard]] int medianSoloSnakeScore(BotLevel level, int games);

/// Per player and minute.
[[nodiscard]] double deathRate(Mode mode, int players, BotLevel level, int matches);

}  // namespace snakeway
