#include "protocol/text/mode_text.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace snakeway {

const ModeText& textOf(Mode mode) {
    // A Phrase has no default, so a mode without a row does not compile.
    static const std::array<ModeText, kModeCount> rows{{
        {Mode::Snake,
         Phrase("mode|Snake"),
         Phrase("Eat, grow, and cut your rivals off."),
         {{Look::Food, Phrase("Eat to score and grow")},
          {Look::Snake, Phrase("Walls and bodies kill. Head to head, the longer snake lives")},
          {Look::Snake, Phrase("Cut a rival off for 3 points; dying costs a third of yours")}},
         {{"snake.wrap", Phrase("Wrap around"),
           Phrase("Snakes leave by one edge and come back by the other.")},
          {"snake.speed_up", Phrase("Speed up"), Phrase("Steps shorten as the top score rises.")},
          {"snake.long", Phrase("Long snakes"), Phrase("Every snake grows to 40 cells without eating.")}}},
        {Mode::Racer,
         Phrase("mode|Racer"),
         Phrase("Race through traffic for distance."),
         {{Look::Car, Phrase("Drive near the top to gain distance faster; boost doubles it")},
          {Look::Truck, Phrase("Shave past traffic, or tuck in behind it, to fill your boost")},
          {Look::Speeder, Phrase("Speeders come from behind: watch for the warning")}}},
        {Mode::Hunt,
         Phrase("mode|Hunt"),
         Phrase("Catch the monsters before anyone else."),
         {{Look::Monster, Phrase("Touch a monster to score")},
          {Look::Hero, Phrase("Get there first: it reappears somewhere else")}},
         {{"hunt.recenter", Phrase("Back to the centre"),
           Phrase("A catch sends the hero back to the centre.")},
          {"hunt.flee", Phrase("Monsters flee"), Phrase("Monsters run from the nearest hero.")}}},
        {Mode::Highway,
         Phrase("mode|Highway"),
         Phrase("Snakes against cars: haul cargo to the toll gates."),
         {{Look::Cargo, Phrase("Collect cargo, and keep out of the traffic")},
          {Look::GateOpening, Phrase("Cargo scores only when you take it through a gate's opening")},
          {Look::Snake, Phrase("Snakes bite cars to spill their cargo")},
          {Look::Car, Phrase("Cars cut snakes' tails. Everyone swaps at half time")}}},
    }};
    const ModeText& row = rows[static_cast<std::size_t>(mode)];
    assert(row.mode == mode);
    return row;
}

const SwitchText& textOf(const ModeSwitch& option) {
    const std::vector<SwitchText>& switches = textOf(option.mode).switches;
    const auto found = std::ranges::find(switches, option.key, &SwitchText::key);
    assert(found != switches.end());
    return *found;
}

std::string titleOf(Mode mode) {
    return tr(textOf(mode).title);
}

namespace {

std::string describeCharacter(int column, char character) {
    if (character == ' ' || character == '\t') {
        return tr("column {0} has a blank", column);
    }
    return character > ' ' && character <= '~'
               ? tr("column {0} has '{1}'", column, std::string{character})
               : tr("column {0} has a character that is not plain ASCII", column);
}

}  // namespace

std::string describe(const ArenaError& error) {
    const std::string limits =
        tr("an arena is {0} to {1} cells each way", kSmallestArenaSide, kLargestArenaSide);
    switch (error.fault) {
    case ArenaFault::NotText: return tr("this is UTF-16 or not text at all; save it as plain UTF-8 text");
    case ArenaFault::OddCharacter:
        return tr("{0}; use '#' for a wall and '.' for an open cell, and start a comment line with ';'",
                  describeCharacter(error.found, error.character));
    case ArenaFault::UnevenRow:
        return tr("this row is {0} wide, but the first is {1}; make all rows the same width", error.found,
                  error.expected);
    case ArenaFault::BadWidth: return tr("this row is {0} wide; {1}", error.found, limits);
    case ArenaFault::TooManyRows: return tr("there are too many rows; {0}", limits);
    case ArenaFault::TooFewRows: return tr("it has only {0} rows of '#' and '.'; {1}", error.found, limits);
    case ArenaFault::MostlyWall:
        return tr(
            "its largest open area has only {0} cells, and an arena of this size needs {1}; open more, or "
            "draw it smaller",
            error.found, error.expected);
    case ArenaFault::NoRoom: break;
    }
    return tr("a snake has no room to start; leave {0} open cells in a line in the largest open area",
              kStartingStraight);
}

}  // namespace snakeway
