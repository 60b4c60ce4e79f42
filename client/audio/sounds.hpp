#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snakeway {

enum class Sound : std::uint8_t {
    MenuMove,
    MenuSelect,
    MenuBack,
    Error,
    Chat,
    Count,
    Go,
    Eat,
    Catch,
    Cut,
    Bite,
    Bank,
    Spill,
    NearMiss,
    Overtake,
    Bump,
    Explosion,
    Death,
    Spawn,
    Boost,
    Horn,
    Gate,
    Win,
    Finish,
};

enum class Music : std::uint8_t { Menu, Match };

/// The files' names, in the order of the enums.
inline constexpr auto kSoundNames = std::to_array<std::string_view>(
    {"menu_move", "menu_select", "menu_back", "error", "chat",  "count",     "go",       "eat",
     "catch",     "cut",         "bite",      "bank",  "spill", "near_miss", "overtake", "bump",
     "explosion", "death",       "spawn",     "boost", "horn",  "gate",      "win",      "finish"});
inline constexpr auto kMusicNames = std::to_array<std::string_view>({"music_menu", "music_match"});

}  // namespace snakeway
