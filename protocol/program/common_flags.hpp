#pragma once

#include <cstdint>
#include <string>

namespace snakeway {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitUsage = 2;

/// Where servers are announced and looked for.
enum class DiscoveryScope : std::uint8_t { Lan, Loopback, Off };

/// The platform's usual folder for what Snakeway stores. It may not exist yet.
[[nodiscard]] std::string defaultDataFolder();

/// What all three programs take.
struct CommonFlags {
    std::string dataFolder = defaultDataFolder();
    DiscoveryScope discovery = DiscoveryScope::Lan;
};

}  // namespace snakeway
