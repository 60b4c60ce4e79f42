#include "server/core/names.hpp"

#include <array>

#include "protocol/text/text.hpp"

namespace snakeway {

std::string uniqueName(const World& world, PlayerId self, std::string_view wanted) {
    std::string stem = cleanText(wanted, kMaxNameCharacters);
    if (stem.empty()) {
        stem = "Player";
    }
    if (std::ranges::find(world.players, stem, &Player::name) == world.players.end()) {
        return stem;
    }
    std::vector<std::string_view> taken;
    for (const Player& other : world.players) {
        if (other.id != self) {
            taken.emplace_back(other.name);
        }
    }
    std::ranges::sort(taken);

    std::string name = stem;
    std::size_t suffixSize = 0;
    for (int number = 2; std::ranges::binary_search(taken, name); ++number) {
        const std::string suffix = " " + std::to_string(number);
        if (suffix.size() != suffixSize) {
            suffixSize = suffix.size();
            stem = cleanText(stem, kMaxNameCharacters - static_cast<int>(suffixSize));
        }
        name = stem + suffix;
    }
    return name;
}

std::string_view botName(PlayerId id) {
    static constexpr std::array<std::string_view, 16> kBotNames{
        "Adder", "Turbo",  "Mamba",  "Diesel", "Cobra", "Piston", "Viper", "Nitro",
        "Krait", "Clutch", "Python", "Gasket", "Boa",   "Axle",   "Asp",   "Rotor"};
    return kBotNames.at(static_cast<std::size_t>(id - 1) % kBotNames.size());
}

}  // namespace snakeway
