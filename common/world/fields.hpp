#pragma once

#include <algorithm>
#include <array>
#include <tuple>

#include "common/world/event.hpp"
#include "common/world/field.hpp"
#include "common/world/world.hpp"

// Every field, list and enumerator of a world, with the format that added it. These tables drive the
// snapshot codec and the checksum, so they only ever grow: see docs/replays.md.
// A rate stands before the value that it drives.

namespace snakeway {

inline constexpr int kMaxNameBytes = 64;
inline constexpr int kMaxArenaCells = 512;
inline constexpr int kMaxListSize = 16384;

namespace ranges {
inline constexpr Range kFlag{0, 1};
inline constexpr Range kCount{0, 2'000'000'000};
inline constexpr Range kSmall{0, 1'000'000};
inline constexpr Range kTime{0, std::int64_t{1} << 40};
inline constexpr Range kPlace{-kFarthest, kFarthest};
inline constexpr Range kExtent{0, std::int64_t{kMaxArenaCells} * kCellSize};
inline constexpr Range kRate{-(1 << 15), 1 << 15, true};
inline constexpr Range kCell{-kMaxArenaCells, std::int64_t{2} * kMaxArenaCells};
inline constexpr Range kLength{0, std::int64_t{kMaxArenaCells} * kMaxArenaCells};
inline constexpr Range kSteer{-kFullSteer, kFullSteer, true};
inline constexpr Range kPlayer{0, kFirstMonsterId - 1};
}  // namespace ranges

/// An enumeration's last value in format 1, in format 2, and so on. New values go at its end.
template <typename Enum>
using LastValues = std::array<Enum, kFormat>;

inline constexpr std::tuple kEnumerations{
    LastValues<Direction>{Direction::Left, Direction::Left},
    LastValues<Mode>{Mode::Highway, Mode::Highway},
    LastValues<Phase>{Phase::Results, Phase::Results},
    LastValues<Ground>{Ground::Field, Ground::Field},
    LastValues<Species>{Species::Hero, Species::Hero},
    LastValues<Movement>{Movement::Axes, Movement::Waypoint},
    LastValues<Effect>{Effect::Wreck, Effect::Toll},
    LastValues<Look>{Look::Cargo, Look::Cargo},
    LastValues<EventKind>{EventKind::Heat, EventKind::Heat},
    LastValues<DeathCause>{DeathCause::Traffic, DeathCause::Traffic},
};

/// The values that an enumeration has in `format`.
template <typename Enum>
[[nodiscard]] constexpr Range rangeOf(Format format) {
    assert(format >= 1 && format <= kFormat);
    constexpr auto kLast = std::get<LastValues<Enum>>(kEnumerations);
    static_assert(
        std::ranges::is_sorted(kLast) && !isEnumerator<static_cast<Enum>(toNumber(kLast.back()) + 1)>(),
        "kEnumerations must name this enumeration's last value in every format");
    return {0, toNumber(kLast[format - 1])};
}

static_assert(rangeOf<Mode>(kFormat).max + 1 == kModeCount);

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<World> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&World::clock>{kTime},
        Field<&World::handling, &Handling::lastBeat>{kTime},
        Field<&World::handling, &Handling::beat>{.range = {1, 60}, .blank = 7},
        Field<&World::handling, &Handling::boostFloor>{kSmall},
        Field<&World::handling, &Handling::topSpeed>{kRate},
        Field<&World::handling, &Handling::boostSpeed>{kRate},
        Field<&World::handling, &Handling::acceleration>{kRate},
        Field<&World::handling, &Handling::boostDrain>{kRate},
        Field<&World::handling, &Handling::boostRecharge>{kRate},
        Field<&World::match, &MatchState::number>{kCount},
        Field<&World::match, &MatchState::mode>{.blank = toNumber(Mode::Highway)},
        Field<&World::match, &MatchState::phase>{},
        Field<&World::match, &MatchState::phaseEndsAt>{kTime},
        Field<&World::match, &MatchState::playEndsAt>{kTime},
        Field<&World::match, &MatchState::paused>{kFlag},
        Field<&World::match, &MatchState::solo>{kFlag},
        Field<&World::match, &MatchState::lives>{kSmall},
        Field<&World::match, &MatchState::heat>{.range = kSmall, .blank = 1},
        Field<&World::match, &MatchState::heats>{.range = kSmall, .blank = 1},
        Field<&World::match, &MatchState::cupRound>{kSmall},
        Field<&World::match, &MatchState::cupRounds>{kSmall},
        Field<&World::arena, &Arena::ground>{},
        Field<&World::arena, &Arena::size, &Vec::x>{kExtent},
        Field<&World::arena, &Arena::size, &Vec::y>{kExtent},
        Field<&World::arena, &Arena::view, &Vec::x>{kExtent},
        Field<&World::arena, &Arena::view, &Vec::y>{kExtent},
        Field<&World::arena, &Arena::unit>{.range = {1, kCellSize}, .blank = 1920},
        Field<&World::arena, &Arena::scroll>{kRate},
        Field<&World::arena, &Arena::wrap>{kFlag},
        Field<&World::handling, &Handling::bareLength>{.range = kSmall, .since = 2},
        Field<&World::match, &MatchState::crowd>{.range = kSmall, .since = 2},
        Field<&World::match, &MatchState::held>{.range = kFlag, .since = 2},
        Field<&World::match, &MatchState::modeLocked>{.range = kFlag, .since = 2},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Wall> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Wall::corner, &Cell::x>{kCell},
        Field<&Wall::corner, &Cell::y>{kCell},
        Field<&Wall::extent, &Cell::x>{kCell},
        Field<&Wall::extent, &Cell::y>{kCell},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Player> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Player::name>{{0, kMaxNameBytes}},
        Field<&Player::bot>{kFlag},
        Field<&Player::away>{kFlag},
        Field<&Player::ready>{kFlag},
        Field<&Player::voted>{kFlag},
        Field<&Player::vote>{},
        Field<&Player::species>{},
        Field<&Player::score>{kCount},
        Field<&Player::distance, &Gauge::rate>{kRate},
        Field<&Player::distance, &Gauge::value>{.range = kCount, .full = 2'000'000'000},
        Field<&Player::lives>{kSmall},
        Field<&Player::out>{kFlag},
        Field<&Player::respawnAt>{kTime},
        Field<&Player::place>{kSmall},
        Field<&Player::cupPoints>{kSmall},
        Field<&Player::feats, &Feats::longestSnake>{kLength},
        Field<&Player::feats, &Feats::closestMiss>{kExtent},
        Field<&Player::feats, &Feats::bites>{kCount},
        Field<&Player::sharedScreen>{.range = kFlag, .since = 2},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Trail> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Trail::life>{kCount},
        Field<&Trail::odometer>{kCount},
        Field<&Trail::steps>{kLength},
        Field<&Trail::head, &Cell::x>{kCell},
        Field<&Trail::head, &Cell::y>{kCell},
        Field<&Trail::length>{kLength},
        Field<&Trail::growth>{kLength},
        Field<&Trail::heading>{.blank = toNumber(Direction::Right)},
        Field<&Trail::turns, 0>{},
        Field<&Trail::turns, 1>{},
        Field<&Trail::turns, 2>{},
        Field<&Trail::turnCount>{{0, kMaxQueuedTurns}},
        Field<&Trail::boostHeld>{kFlag},
        Field<&Trail::boosting>{kFlag},
        Field<&Trail::ghost>{kFlag},
        Field<&Trail::bornAt>{kTime},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Mover> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Mover::life>{kCount},
        Field<&Mover::look>{.blank = toNumber(Look::Car)},
        Field<&Mover::size, &Vec::x>{kExtent},
        Field<&Mover::size, &Vec::y>{kExtent},
        Field<&Mover::steering, &Steering::x>{kSteer},
        Field<&Mover::steering, &Steering::y>{kSteer},
        Field<&Mover::steering, &Steering::boost>{kFlag},
        Field<&Mover::acceleration, &Vec::x>{kRate},
        Field<&Mover::acceleration, &Vec::y>{kRate},
        Field<&Mover::velocity, &Vec::x>{kRate},
        Field<&Mover::velocity, &Vec::y>{kRate},
        Field<&Mover::position, &Vec::x>{kPlace},
        Field<&Mover::position, &Vec::y>{kPlace},
        Field<&Mover::boost, &Gauge::rate>{kRate},
        Field<&Mover::boost, &Gauge::value>{.range = {0, kFullBoost}, .full = 6000},
        Field<&Mover::boosting>{kFlag},
        Field<&Mover::cargo>{kSmall},
        Field<&Mover::ghost>{kFlag},
        Field<&Mover::bornAt>{kTime},
        Field<&Mover::slowUntil>{kTime},
        Field<&Mover::shieldedUntil>{kTime},
        Field<&Mover::waypoint, &Vec::x>{kPlace},
        Field<&Mover::waypoint, &Vec::y>{kPlace},
        Field<&Mover::departsAt>{kTime},
        Field<&Mover::movement>{.since = 2},
        Field<&Mover::bumps>{.range = kFlag, .since = 2, .blank = 1},
    };
}

template <auto Member>
[[nodiscard]] constexpr auto courseFields() {
    using namespace ranges;
    return std::tuple{
        Field<Member, &Course::origin, &Vec::x>{kPlace},
        Field<Member, &Course::origin, &Vec::y>{kPlace},
        Field<Member, &Course::velocity, &Vec::x>{kRate},
        Field<Member, &Course::velocity, &Vec::y>{kRate},
        Field<Member, &Course::at>{kTime},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Scheduled> /*kind*/) {
    using namespace ranges;
    const std::tuple own{
        Field<&Scheduled::look>{.blank = toNumber(Look::Sedan)},
        Field<&Scheduled::size, &Vec::x>{kExtent},
        Field<&Scheduled::size, &Vec::y>{kExtent},
        Field<&Scheduled::endsAt>{kTime},
        Field<&Scheduled::payout>{kSmall},
        Field<&Scheduled::effect>{.since = 2},
    };
    return std::tuple_cat(courseFields<&Scheduled::course>(), own);
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Item> /*kind*/) {
    using namespace ranges;
    return std::tuple_cat(
        courseFields<&Item::course>(),
        std::tuple{Field<&Item::look>{.blank = toNumber(Look::Food)}, Field<&Item::takeableAt>{kTime}});
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Event> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Event::tick>{kTime},
        Field<&Event::kind>{},
        Field<&Event::player>{kPlayer},
        Field<&Event::other>{kPlayer},
        Field<&Event::cause>{},
        Field<&Event::amount>{kCount},
        Field<&Event::position, &Vec::x>{kPlace},
        Field<&Event::position, &Vec::y>{kPlace},
    };
}

/// Calls `visit` with each Field that `Kind` has in `format`, in order. Ids and World::tick are not fields.
template <typename Kind>
constexpr void forEachField(auto&& visit, Format format = kFormat) {
    const auto visitIfPresent = [&](auto field) {
        using Value = std::remove_cvref_t<decltype(field.of(std::declval<Kind&>()))>;
        if constexpr (std::is_enum_v<Value>) {
            field.range = rangeOf<Value>(format);
        }
        if (field.since <= format) {
            visit(field);
        }
    };
    std::apply([&](auto... field) { (visitIfPresent(field), ...); }, fieldsOf(std::type_identity<Kind>{}));
}

/// Calls `visit` with a pointer to each list that World has in `format`, in order.
constexpr void forEachList(auto&& visit, Format format = kFormat) {
    const auto list = [&](auto member, Format since) {
        if (since <= format) {
            visit(member);
        }
    };
    list(&World::walls, 1);
    list(&World::players, 1);
    list(&World::trails, 1);
    list(&World::movers, 1);
    list(&World::scheduled, 1);
    list(&World::items, 1);
    list(&World::absentees, 2);
}

}  // namespace snakeway
