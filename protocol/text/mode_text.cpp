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

}  // namespace snakeway
