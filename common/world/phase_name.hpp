#pragma once

#include "world/world.hpp"

namespace snakeway {

/// A lower-case word for scripts.
[[nodiscard]] constexpr const char* phaseName(Phase phase) {
    switch (phase) {
    case Phase::Lobby: return "lobby";
    case Phase::Countdown: return "countdown";
    case Phase::Playing: return "playing";
    case Phase::Results: return "results";
    }
    return "unknown";
}

}  // namespace snakeway
