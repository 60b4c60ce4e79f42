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
    const auto pick = [level](auto easy, auto normal, auto hard) {
        return std::array{easy, normal, hard}.at(static_cast<std::size_t>(level));
    };
    return {.reaction = Tick{pick(20, 12, 6)},
            .lapses = pick(40, 6, 0),
            .meander = pick(38, 12, 0),
            .blindSpot = pick(30, 0, 0),
            .steering = static_cast<std::int8_t>(pick(5, 6, 8)),
            .roomLimit = pick(6, 40, 1000),
            .foresight = Tick{pick(0, 160, 240)},
            .margin = pick(16, 14, 12) * kUnit,
            .cruisingRow = pick(60, 42, 21),
            .gateSlack = Tick{pick(30, 70, 70)},
            .mindsRivals = pick(false, true, true),
            .daring = pick(false, true, true),
            .pileLimit = pick(1, 1, 6),
            .biteChase = Tick{pick(0, 20, 50)},
            .cutChase = Tick{pick(0, 20, 16)}};
}

}  // namespace snakeway
