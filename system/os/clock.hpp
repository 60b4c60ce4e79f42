#pragma once

#include <chrono>

#include "common/base/time.hpp"

namespace snakeway {

/// The steady clock, as the cores are handed it.
[[nodiscard]] inline Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace snakeway
