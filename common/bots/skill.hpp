#pragma once

#include <array>

#include "common/bots/bots.hpp"

namespace snakeway {

/// All that tells one level of bot from another. The weaker ones err as people do: they react late,
/// look less far ahead, and now and then do not look at all.
struct Skill {
    /// How long a car or a hero keeps to a decision.
    Tick reaction;
    /// In a thousand decisions, how many are skipped, so that it just carries on.
    int lapses;
    /// The percentage of steps on which a snake takes any safe way rather than the shortest.
    int meander;
    /// The percentage of speeders that a car fails to see in its mirror.
    int blindSpot;
    /// How hard it steers, of kFullSteer.
    std::int8_t steering;
    /// The most open cells that a snake counts before it trusts a way.
    int roomLimit;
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
    /// It goes for near misses, and boosts to make a gate.
    bool daring;
    /// The most pieces of food that it counts when it weighs one pile against another.
    int pileLimit;
    /// How far it goes out of its way for a bite, and for a cut.
    Tick biteChase;
    Tick cutChase;
};

[[nodiscard]] constexpr Skill skillOf(BotLevel level) {
    constexpr std::array kSkills{
        Skill{.reaction = Tick{20},
              .lapses = 40,
              .meander = 38,
              .blindSpot = 30,
              .steering = 5,
              .roomLimit = 6,
              .foresight = Tick{0},
              .margin = 16 * kUnit,
              .cruisingRow = 60,
              .gateSlack = Tick{30},
              .mindsRivals = false,
              .daring = false,
              .pileLimit = 1,
              .biteChase = Tick{0},
              .cutChase = Tick{0}},
        Skill{.reaction = Tick{12},
              .lapses = 6,
              .meander = 12,
              .blindSpot = 0,
              .steering = 6,
              .roomLimit = 40,
              .foresight = Tick{160},
              .margin = 14 * kUnit,
              .cruisingRow = 42,
              .gateSlack = Tick{70},
              .mindsRivals = true,
              .daring = true,
              .pileLimit = 1,
              .biteChase = Tick{20},
              .cutChase = Tick{20}},
        Skill{.reaction = Tick{6},
              .lapses = 0,
              .meander = 0,
              .blindSpot = 0,
              .steering = 8,
              .roomLimit = 1000,
              .foresight = Tick{240},
              .margin = 12 * kUnit,
              .cruisingRow = 21,
              .gateSlack = Tick{70},
              .mindsRivals = true,
              .daring = true,
              .pileLimit = 6,
              .biteChase = Tick{50},
              .cutChase = Tick{16}},
    };
    return kSkills.at(static_cast<std::size_t>(level));
}

}  // namespace snakeway
