#pragma once

#include <ctime>

#include "common/base/time.hpp"

namespace snakeway {

/// The machine's clocks. A frame is handed its own time; these are for work within one, and for dates.
struct Clocks {
    Time (*steady)();
    Date (*today)();
    std::tm (*localTime)(Date date);
};

}  // namespace snakeway
