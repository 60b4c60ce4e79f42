#include "common/world/event.hpp"

namespace snakeway {
namespace {

/// How a line speaks of one player, who may be its reader.
struct Mention {
    std::string subject;
    std::string object;
    std::string possessive;
    bool reader = false;
};

Mention mention(const World& world, PlayerId id, PlayerId reader) {
    if (id != kNobody && id == reader) {
        return {"You", "you", "your", true};
    }
    if (const Player* player = findById(world.players, id)) {
        return {player->name, player->name, player->name + "'s"};
    }
    return {"Someone", "someone", "someone's"};
}

std::string counted(int amount, const std::string& noun) {
    return std::to_string(amount) + " " + noun + (amount == 1 ? "" : "s");
}

std::string describeDeath(const Event& event, const Mention& victim, const Mention& other) {
    switch (event.cause) {
    case DeathCause::Wall: return victim.subject + " hit the wall";
    case DeathCause::OwnBody:
        return victim.subject + (victim.reader ? " ran into your own tail" : " ran into their own tail");
    case DeathCause::Body: return other.subject + " cut " + victim.object + " off";
    case DeathCause::HeadOn: return victim.subject + " met " + other.object + " head-on";
    case DeathCause::Traffic:
        return event.other == kNobody ? victim.subject + " crashed into traffic"
                                      : other.subject + " shoved " + victim.object + " into traffic";
    case DeathCause::None: break;
    }
    return victim.subject + " died";
}

}  // namespace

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

std::string describe(const Event& event, const World& world, PlayerId reader) {
    const Mention player = mention(world, event.player, reader);
    const Mention other = mention(world, event.other, reader);
    const std::string amount = std::to_string(event.amount);
    switch (event.kind) {
    case EventKind::Death: return describeDeath(event, player, other);
    case EventKind::Pickup: return player.subject + " picked up " + amount;
    case EventKind::Catch: return player.subject + " caught a monster";
    case EventKind::Cut:
        return (event.player == kNobody ? "Traffic" : player.subject) + " cut " +
               counted(event.amount, "cell") + " off " + other.possessive + " tail";
    case EventKind::Bite:
        return player.subject + " bit " + other.object + (event.amount > 0 ? ", spilling " + amount : "");
    case EventKind::Bank: return player.subject + " banked " + counted(event.amount, "point");
    case EventKind::Spill: return player.subject + " missed the gate and spilled " + amount;
    case EventKind::NearMiss:
        return player.subject +
               (event.amount > 1 ? " made " + amount + " near misses in a row" : " made a near miss");
    case EventKind::Overtake:
        return player.subject + " passed " + other.object +
               (event.amount == 1 ? " for the lead" : " for place " + amount);
    case EventKind::Bump: return player.subject + " bumped " + other.object;
    case EventKind::Explosion: return "Traffic collided";
    case EventKind::Heat: return "Heat " + amount + (event.amount > 1 ? ": snakes and cars swap" : "");
    }
    return {};
}

}  // namespace snakeway
