#pragma once

#include <cstdint>
#include <string>

#include "common/base/result.hpp"
#include "system/os/system.hpp"

namespace snakeway {

/// Where servers are announced and looked for.
enum class DiscoveryScope : std::uint8_t { Lan, Loopback, Off };

/// What all three programs take.
struct CommonFlags {
    std::string dataFolder = defaultDataFolder();
    DiscoveryScope discovery = DiscoveryScope::Lan;
};

}  // namespace snakeway
