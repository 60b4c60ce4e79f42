#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "common/world/world.hpp"

namespace snakeway {

/// A snake board with obstacles, as drawn in a text file.
struct ArenaMap {
    Cell size;
    /// Row by row.
    std::vector<bool> blocked;

    bool operator==(const ArenaMap&) const = default;
};

inline constexpr int kSmallestArenaSide = 8;
inline constexpr int kLargestArenaSide = 128;
/// The open cells in a line that a snake needs to start.
inline constexpr int kStartingStraight = 6;
/// Walls count towards the largest board, so with less open ground no magnification has room for a crowd.
inline constexpr int kLeastOpenPercent = 10;

enum class ArenaFault : std::uint8_t {
    NotText,
    OddCharacter,
    UnevenRow,
    BadWidth,
    TooManyRows,
    TooFewRows,
    NoRoom,
    MostlyWall
};

struct ArenaError {
    ArenaFault fault{};
    /// The odd character's column, the row's width, or the number of rows or of open cells.
    int found = 0;
    /// The first row's width, or the open cells that are needed.
    int expected = 0;
    char character = 0;
    /// From 1; 0 where the fault is the whole file's.
    int line = 0;
};

[[nodiscard]] std::variant<ArenaMap, ArenaError> parseArena(std::string_view text);

[[nodiscard]] std::span<const std::string_view> builtInArenaNames();
[[nodiscard]] std::optional<ArenaMap> builtInArena(std::string_view name);

}  // namespace snakeway
