#pragma once

#include "protocol/link/identity.hpp"

namespace snakeway {

/// From the system's random source. Shells draw one to seed a core, or to make an identity.
[[nodiscard]] Secret freshSecret();
[[nodiscard]] std::uint64_t freshNumber();

}  // namespace snakeway
