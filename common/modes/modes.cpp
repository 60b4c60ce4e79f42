#include "common/modes/modes.hpp"

#include <array>

#include "common/modes/highway/highway.hpp"
#include "common/modes/hunt/hunt.hpp"
#include "common/modes/racer/racer.hpp"
#include "common/modes/snake/snake.hpp"

namespace snakeway {
namespace {

constexpr std::array kSnakeTips{
    Tip{Look::Food, "Eat to score and grow"},
    Tip{Look::Snake, "Walls and bodies kill. Head to head, the longer snake lives"},
    Tip{Look::Snake, "Cut a rival off for 3 points; dying costs a third of yours"},
};

constexpr std::array kRacerTips{
    Tip{Look::Car, "Drive near the top to gain distance faster; boost doubles it"},
    Tip{Look::Truck, "Shave past traffic, or tuck in behind it, to fill your boost"},
    Tip{Look::Speeder, "Speeders come from behind: watch for the warning"},
};

constexpr std::array kHuntTips{
    Tip{Look::Monster, "Touch a monster to score"},
    Tip{Look::Hero, "Get there first: it reappears somewhere else"},
};

constexpr std::array kHighwayTips{
    Tip{Look::Cargo, "Collect cargo, and keep out of the traffic"},
    Tip{Look::GateOpening, "Cargo scores only when you take it through a gate's opening"},
    Tip{Look::Snake, "Snakes bite cars to spill their cargo"},
    Tip{Look::Car, "Cars cut snakes' tails. Everyone swaps at half time"},
};

constexpr std::array<ModeInfo, kModeCount> kModeInfos{{
    {.mode = Mode::Snake,
     .name = "snake",
     .title = "Snake",
     .summary = "Eat, grow, and cut your rivals off.",
     .tips = kSnakeTips,
     .maxPlayers = kMaxPlayers,
     .race = false,
     .soloSeats = 1,
     .soloSurvival = true,
     .emblem = Look::Snake},
    {.mode = Mode::Racer,
     .name = "racer",
     .title = "Racer",
     .summary = "Race through traffic for distance.",
     .tips = kRacerTips,
     .maxPlayers = 64,
     .race = true,
     .soloSeats = 1,
     .soloSurvival = true,
     .emblem = Look::Car},
    {.mode = Mode::Hunt,
     .name = "hunt",
     .title = "Hunt",
     .summary = "Catch the monsters before anyone else.",
     .tips = kHuntTips,
     .maxPlayers = 64,
     .race = false,
     .soloSeats = 1,
     .soloSurvival = false,
     .emblem = Look::Monster},
    {.mode = Mode::Highway,
     .name = "highway",
     .title = "Highway",
     .summary = "Snakes against cars: haul cargo to the toll gates.",
     .tips = kHighwayTips,
     .maxPlayers = 32,
     .race = false,
     .soloSeats = 4,
     .soloSurvival = false,
     .emblem = Look::Cargo},
}};

constexpr std::array kRuleMakers{snake::makeRules, racer::makeRules, hunt::makeRules, highway::makeRules};
static_assert(kRuleMakers.size() == kModeInfos.size());

constexpr std::array kModeSwitches{
    ModeSwitch{Mode::Snake, "snake.wrap", "Wrap around",
               "Snakes leave by one edge and come back by the other", &GameSettings::snakeWrap},
    ModeSwitch{Mode::Snake, "snake.speed_up", "Speed up", "Steps shorten as the top score rises",
               &GameSettings::snakeSpeedUp},
    ModeSwitch{Mode::Snake, "snake.long", "Long snakes", "Every snake grows to 40 cells without eating",
               &GameSettings::snakeLong},
    ModeSwitch{Mode::Hunt, "hunt.recenter", "Back to the centre", "A catch sends the hero back to the centre",
               &GameSettings::huntRecenter},
    ModeSwitch{Mode::Hunt, "hunt.flee", "Monsters flee", "Monsters run from the nearest hero",
               &GameSettings::huntFlee},
};

}  // namespace

std::span<const ModeInfo> allModes() {
    return kModeInfos;
}

const ModeInfo& infoOf(Mode mode) {
    return kModeInfos.at(static_cast<std::size_t>(mode));
}

std::optional<Mode> modeNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kModeInfos, name, &ModeInfo::name);
    return found != kModeInfos.end() ? std::optional{found->mode} : std::nullopt;
}

std::span<const ModeSwitch> modeSwitches() {
    return kModeSwitches;
}

std::unique_ptr<Rules> makeRules(Mode mode, const GameSettings& settings) {
    return kRuleMakers.at(static_cast<std::size_t>(mode))(settings);
}

}  // namespace snakeway
