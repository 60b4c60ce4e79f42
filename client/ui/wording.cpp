#include "client/ui/wording.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/text/translate.hpp"

namespace snakeway {

std::string ordinal(int place) {
    if (place == 1) {
        return tr("1st");
    }
    switch (place % 100 / 10 == 1 ? 0 : place % 10) {
    case 1: return tr("place 21, 31 and so on|{0}st", place);
    case 2: return tr("place 2, 22 and so on|{0}nd", place);
    case 3: return tr("place 3, 23 and so on|{0}rd", place);
    default: return tr("any other place|{0}th", place);
    }
}

std::string dotted(std::vector<std::string> facts) {
    std::erase(facts, "");
    return fmt::format("{}", fmt::join(facts, "  ·  "));
}

std::string clockText(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

int secondsUntil(Tick end, Tick now) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(std::max(end - now, Tick{})).count());
}

}  // namespace snakeway
