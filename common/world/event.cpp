#include "common/world/event.hpp"

#include "common/world/fields.hpp"

namespace snakeway {

const char* nameOf(EventKind kind) {
    constexpr std::array kNames{"death", "pickup",    "catch",    "cut",  "bite",      "bank",
                                "spill", "near_miss", "overtake", "bump", "explosion", "heat"};
    static_assert(kNames.size() == rangeOf<EventKind>(kFormat).max + 1);
    return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace snakeway
