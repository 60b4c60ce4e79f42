#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "program/result.hpp"
#include "screens/input/bindings.hpp"

namespace snakeway {

inline constexpr std::size_t kMostRecentServers = 4;

/// What a player has chosen, which lasts between runs.
struct Preferences {
    std::array<std::string, kMaxLocalPlayers> names{"Player", "Player 2", "Player 3", "Player 4"};
    KeySets keys = kDefaultKeys;
    /// From 0 to 100.
    int effectsVolume = 80;
    int musicVolume = 50;
    bool fullscreen = false;
    bool reducedMotion = false;
    int frameRate = 60;
    /// Newest first.
    std::vector<std::string> recentServers;

    void rememberServer(const std::string& address);

    bool operator==(const Preferences&) const = default;
};

/// settings.toml in the data folder.
class PreferenceFile {
public:
    /// Reads it over `defaults`. Whatever it has right is used, even if the rest is damaged.
    PreferenceFile(const std::string& dataFolder, Preferences defaults);

    [[nodiscard]] Preferences& values() { return m_values; }

    /// What is wrong with the file, which is not written to until that is mended.
    [[nodiscard]] const std::optional<Problem>& damage() const { return m_damage; }

    /// Writes what has changed. The file's other lines stay, whoever wrote them meanwhile.
    [[nodiscard]] std::optional<Problem> save();

private:
    [[nodiscard]] Preferences load();

    std::string m_path;
    Preferences m_defaults;
    Preferences m_values;
    /// The values at the last write, and at the last attempt at one.
    Preferences m_saved;
    Preferences m_tried;
    std::optional<Problem> m_damage;
};

}  // namespace snakeway
