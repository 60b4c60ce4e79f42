#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "client/ports/input_events.hpp"
#include "protocol/link/notices.hpp"

namespace snakeway {

/// The first four are in the order of Direction.
enum class Action : std::uint8_t { Up, Right, Down, Left, Boost };

inline constexpr std::size_t kActionCount = 5;
inline constexpr std::array<std::string_view, kActionCount> kActionNames{"up", "right", "down", "left",
                                                                         "boost"};

/// The keys that one person steers with, by Action.
using KeySet = std::array<Key, kActionCount>;
using KeySets = std::array<KeySet, kMaxLocalPlayers>;

inline constexpr KeySets kDefaultKeys{{
    {Key::Up, Key::Right, Key::Down, Key::Left, Key::Space},
    {Key::W, Key::D, Key::S, Key::A, Key::LeftShift},
    {Key::I, Key::L, Key::K, Key::J, Key::N},
    {Key::Numpad8, Key::Numpad6, Key::Numpad5, Key::Numpad4, Key::Numpad0},
}};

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

    void rememberServer(const std::string& address) {
        std::erase(recentServers, address);
        recentServers.insert(recentServers.begin(), address);
        recentServers.resize(std::min(recentServers.size(), kMostRecentServers));
    }

    bool operator==(const Preferences&) const = default;
};

}  // namespace snakeway
