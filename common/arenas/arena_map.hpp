#pragma once

#include <optional>
#include <span>
#include <string>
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

struct ArenaError {
    /// From 1; 0 where the fault is the whole file's.
    int line = 0;
    std::string message;
};

[[nodiscard]] std::variant<ArenaMap, ArenaError> parseArena(std::string_view text);

[[nodiscard]] std::span<const std::string_view> builtInArenaNames();
[[nodiscard]] std::optional<ArenaMap> builtInArena(std::string_view name);

}  // namespace snakeway
