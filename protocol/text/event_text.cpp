#include "protocol/text/event_text.hpp"

#include <optional>

#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

/// One event, as told to each kind of reader. {0} acts, {1} is acted on, and {n} is the event's amount.
struct Telling {
    Phrase toOthers;
    std::optional<Phrase> toSubject;
    std::optional<Phrase> toObject;
};

/// Whether the sentence's subject is the one to blame, rather than the one who died.
bool isKill(const Event& event) {
    return event.kind == EventKind::Death && (event.cause == DeathCause::Body ||
                                              (event.cause == DeathCause::Traffic && event.other != kNobody));
}

Telling deathTelling(const Event& event) {
    switch (event.cause) {
    case DeathCause::Wall: return {Phrase("{0} hit the wall"), Phrase("You hit the wall")};
    case DeathCause::OwnBody:
        return {Phrase("{0} ran into their own tail"), Phrase("You ran into your own tail")};
    case DeathCause::Body:
        return {Phrase("{0} cut {1} off"), Phrase("You cut {1} off"), Phrase("{0} cut you off")};
    case DeathCause::HeadOn:
        return {Phrase("{0} met {1} head-on"), Phrase("You met {1} head-on"), Phrase("{0} met you head-on")};
    case DeathCause::Traffic:
        if (event.other == kNobody) {
            return {Phrase("{0} crashed into traffic"), Phrase("You crashed into traffic")};
        }
        return {Phrase("{0} shoved {1} into traffic"), Phrase("You shoved {1} into traffic"),
                Phrase("{0} shoved you into traffic")};
    case DeathCause::None: break;
    }
    return {Phrase("{0} died"), Phrase("You died")};
}

Telling tellingOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Death: break;
    case EventKind::Pickup: return {Phrase("{0} picked up {n}"), Phrase("You picked up {n}")};
    case EventKind::Catch: return {Phrase("{0} caught a monster"), Phrase("You caught a monster")};
    case EventKind::Cut:
        if (event.player == kNobody) {
            return {Phrase("Traffic cut {n} cell off {1}'s tail", "Traffic cut {n} cells off {1}'s tail"),
                    std::nullopt,
                    Phrase("Traffic cut {n} cell off your tail", "Traffic cut {n} cells off your tail")};
        }
        return {Phrase("{0} cut {n} cell off {1}'s tail", "{0} cut {n} cells off {1}'s tail"),
                Phrase("You cut {n} cell off {1}'s tail", "You cut {n} cells off {1}'s tail"),
                Phrase("{0} cut {n} cell off your tail", "{0} cut {n} cells off your tail")};
    case EventKind::Bite:
        if (event.amount <= 0) {
            return {Phrase("{0} bit {1}"), Phrase("You bit {1}"), Phrase("{0} bit you")};
        }
        return {Phrase("{0} bit {1}, spilling {n}"), Phrase("You bit {1}, spilling {n}"),
                Phrase("{0} bit you, spilling {n}")};
    case EventKind::Bank:
        return {Phrase("{0} banked {n} point", "{0} banked {n} points"),
                Phrase("You banked {n} point", "You banked {n} points")};
    case EventKind::Spill:
        return {Phrase("{0} missed the gate and spilled {n}"), Phrase("You missed the gate and spilled {n}")};
    case EventKind::NearMiss:
        return {Phrase("{0} made a near miss", "{0} made {n} near misses in a row"),
                Phrase("You made a near miss", "You made {n} near misses in a row")};
    case EventKind::Overtake:
        if (event.amount == 1) {
            return {Phrase("{0} passed {1} for the lead"), Phrase("You passed {1} for the lead"),
                    Phrase("{0} passed you for the lead")};
        }
        return {Phrase("{0} passed {1} for place {n}"), Phrase("You passed {1} for place {n}"),
                Phrase("{0} passed you for place {n}")};
    case EventKind::Bump:
        return {Phrase("{0} bumped {1}"), Phrase("You bumped {1}"), Phrase("{0} bumped you")};
    case EventKind::Explosion: return {Phrase("Traffic collided")};
    case EventKind::Heat:
        return {event.amount > 1 ? Phrase("Heat {n}: snakes and cars swap") : Phrase("Heat {n}")};
    }
    return deathTelling(event);
}

}  // namespace

std::string describe(const Event& event, const World& world, PlayerId reader) {
    const PlayerId subjectId = isKill(event) ? event.other : event.player;
    const PlayerId objectId = isKill(event) ? event.player : event.other;
    const Telling telling = tellingOf(event);
    const auto personal = reader == kNobody     ? std::nullopt
                          : reader == subjectId ? telling.toSubject
                          : reader == objectId  ? telling.toObject
                                                : std::nullopt;
    const Player* subject = findById(world.players, subjectId);
    const Player* object = findById(world.players, objectId);
    return translate(personal.value_or(telling.toOthers), event.amount,
                     {subject != nullptr ? subject->name : tr("a player who left, as subject|Someone"),
                      object != nullptr ? object->name : tr("a player who left, as object|someone")});
}

}  // namespace snakeway
