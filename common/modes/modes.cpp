#include "common/modes/modes.hpp"

#include <array>

#include "common/rules/rules.hpp"

namespace snakeway {

// Each is all that its folder offers.
using RuleMaker = std::unique_ptr<Rules>(const GameSettings& settings);
namespace snake {
RuleMaker makeRules;
}
namespace racer {
RuleMaker makeRules;
}
namespace hunt {
RuleMaker makeRules;
}
namespace highway {
RuleMaker makeRules;
}

namespace {

constexpr std::array<ModeInfo, kModeCount> kModeInfos{{
    {.mode = Mode::Snake,
     .name = "snake",
     .maxPlayers = kMaxPlayers,
     .race = false,
     .lethal = true,
     .takesArena = true,
     .soloSeats = 1,
     .soloSurvival = true,
     .emblem = Look::Snake},
    {.mode = Mode::Racer,
     .name = "racer",
     .maxPlayers = 64,
     .race = true,
     .lethal = true,
     .soloSeats = 1,
     .soloSurvival = true,
     .emblem = Look::Car},
    {.mode = Mode::Hunt,
     .name = "hunt",
     .maxPlayers = 64,
     .race = false,
     .lethal = false,
     .soloSeats = 1,
     .soloSurvival = false,
     .emblem = Look::Monster},
    {.mode = Mode::Highway,
     .name = "highway",
     .maxPlayers = 32,
     .race = false,
     .lethal = true,
     .soloSeats = 4,
     .soloSurvival = false,
     .emblem = Look::Cargo},
}};

constexpr std::array kRuleMakers{snake::makeRules, racer::makeRules, hunt::makeRules, highway::makeRules};
static_assert(kRuleMakers.size() == kModeInfos.size());

constexpr std::array kModeSwitches{
    ModeSwitch{Mode::Snake, "snake.wrap", &GameSettings::snakeWrap},
    ModeSwitch{Mode::Snake, "snake.speed_up", &GameSettings::snakeSpeedUp},
    ModeSwitch{Mode::Snake, "snake.long", &GameSettings::snakeLong},
    ModeSwitch{Mode::Hunt, "hunt.recenter", &GameSettings::huntRecenter},
    ModeSwitch{Mode::Hunt, "hunt.flee", &GameSettings::huntFlee},
};

}  // namespace

std::span<const ModeInfo> allModes() {
    return kModeInfos;
}

const ModeInfo& infoOf(Mode mode) {
    return kModeInfos.at(static_cast<std::size_t>(mode));
}

std::optional<Mode> modeNamed(std::string_view name) {
    const auto found = std::ranges::find(kModeInfos, name, &ModeInfo::name);
    return found != kModeInfos.end() ? std::optional{found->mode} : std::nullopt;
}

std::span<const ModeSwitch> modeSwitches() {
    return kModeSwitches;
}

std::unique_ptr<Rules> makeRules(Mode mode, const GameSettings& settings) {
    return kRuleMakers.at(static_cast<std::size_t>(mode))(settings);
}

}  // namespace snakeway
