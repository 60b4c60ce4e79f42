#pragma once

#include <array>

#include "bots/bots.hpp"

namespace snakeway {

/// All that tells one level of bot from another. The weaker ones err as people do: they react late,
/// look less far ahead, and now and then do not look at all.
struct Skill {
    /// How long a car or a hero keeps to a decision.
    Tick reaction;
    /// In a thousand decisions, how many are skipped, so that it just carries on.
    int lapses;
    /// How hard it steers, of kFullSteer.
    std::int8_t nerve;
    /// The most open cells that a snake counts before it trusts a way.
    int roomSense;
    /// How far ahead a car looks for traffic closing in on it; 0 for not at all.
    Tick foresight;
    /// The room that a car likes to keep around it.
    Fixed margin;
    /// Where a racing car cruises, in percent of the screen from the top.
    int cruisingRow;
    /// The time to spare with which it sets off for a gate.
    Tick gateSlack;
    /// It steps around other heads, and leaves prizes that a rival will reach first.
    bool mindsRivals;
    /// It goes for bites, cuts and near misses, and boosts to make a gate.
    bool hunts;
};

[[nodiscard]] constexpr Skill skillOf(BotLevel level) {
    constexpr std::array kSkills{
        Skill{.reaction = Tick{20},
              .lapses = 50,
              .nerve = 6,
              .roomSense = 6,
              .foresight = Tick{0},
              .margin = 16 * kUnit,
              .cruisingRow = 60,
              .gateSlack = Tick{30},
              .mindsRivals = false,
              .hunts = false},
        Skill{.reaction = Tick{12},
              .lapses = 6,
              .nerve = 8,
              .roomSense = 40,
              .foresight = Tick{160},
              .margin = 14 * kUnit,
              .cruisingRow = 42,
              .gateSlack = Tick{70},
              .mindsRivals = true,
              .hunts = true},
        Skill{.reaction = Tick{6},
              .lapses = 0,
              .nerve = 8,
              .roomSense = 1000,
              .foresight = Tick{240},
              .margin = 7 * kUnit,
              .cruisingRow = 21,
              .gateSlack = Tick{70},
              .mindsRivals = true,
              .hunts = true},
    };
    return kSkills.at(static_cast<std::size_t>(level));
}

}  // namespace snakeway
