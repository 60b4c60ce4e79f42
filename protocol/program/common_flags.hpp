#pragma once

#include <cstdint>
#include <string>

#include "program/system.hpp"

namespace snakeway {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitUsage = 2;

/// Where servers are announced and looked for.
enum class DiscoveryScope : std::uint8_t { Lan, Loopback, Off };

/// What all three programs take.
struct CommonFlags {
    std::string dataFolder = defaultDataFolder();
    DiscoveryScope discovery = DiscoveryScope::Lan;
};

}  // namespace snakeway
