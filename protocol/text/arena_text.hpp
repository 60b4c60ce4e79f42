#pragma once

#include <string>

#include "common/arenas/arena_map.hpp"

namespace snakeway {

/// The cause and the cure, to follow the file's name and the line.
[[nodiscard]] std::string describe(const ArenaError& error);

}  // namespace snakeway
