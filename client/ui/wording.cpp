#include "client/ui/wording.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace snakeway {

std::string ordinal(int place) {
    const int last = place % 100 / 10 == 1 ? 0 : place % 10;
    return fmt::format("{}{}", place, last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

std::string clockText(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

int secondsUntil(Tick end, Tick now) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(std::max(end - now, Tick{})).count());
}

}  // namespace snakeway
