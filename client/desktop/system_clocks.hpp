#pragma once

#include "client/ports/clock.hpp"
#include "system/os/clock.hpp"

namespace snakeway {

inline constexpr Clocks kSystemClocks{steadyNow, today, localTime};

}  // namespace snakeway
