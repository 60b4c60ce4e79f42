#pragma once

#include <ostream>

#include "common/modes/modes.hpp"

namespace snakeway {

/// Names the cases of a test that runs once for each mode.
inline void PrintTo(const ModeInfo& info, std::ostream* out) {
    *out << info.name;
}

}  // namespace snakeway
