#include "common/world/event.hpp"

namespace snakeway {

const char* nameOf(EventKind kind) {
    switch (kind) {
    case EventKind::Death: return "death";
    case EventKind::Pickup: return "pickup";
    case EventKind::Catch: return "catch";
    case EventKind::Cut: return "cut";
    case EventKind::Bite: return "bite";
    case EventKind::Bank: return "bank";
    case EventKind::Spill: return "spill";
    case EventKind::NearMiss: return "near_miss";
    case EventKind::Overtake: return "overtake";
    case EventKind::Bump: return "bump";
    case EventKind::Explosion: return "explosion";
    case EventKind::Heat: return "heat";
    }
    return "unknown";
}

}  // namespace snakeway
