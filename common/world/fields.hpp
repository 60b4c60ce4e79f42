#pragma once

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "common/world/event.hpp"
#include "common/world/world.hpp"

// The one list of each kind's fields. It drives the snapshot codec and the checksum, so it is also
// the format of snapshots and replays. A rate stands before the value that it drives.

namespace snakeway {

/// What a decoder accepts. For a name or steps it bounds the size.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

/// A field, as the chain of members and array indices that leads to it.
template <auto First, auto... Rest>
struct Field {
    Range range;

    [[nodiscard]] static constexpr auto& of(auto& owner) {
        if constexpr (sizeof...(Rest) > 0) {
            return Field<Rest...>::of(Field<First>::of(owner));
        } else if constexpr (std::is_integral_v<decltype(First)>) {
            return owner[std::size_t{First}];
        } else {
            return owner.*First;
        }
    }
};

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
inline constexpr Range kRate{-(1 << 15), 1 << 15};
inline constexpr Range kCell{-kMaxArenaCells, std::int64_t{2} * kMaxArenaCells};
inline constexpr Range kLength{0, std::int64_t{kMaxArenaCells} * kMaxArenaCells};
inline constexpr Range kSteer{-kFullSteer, kFullSteer};
inline constexpr Range kPlayer{0, kFirstMonsterId - 1};
inline constexpr Range kDirection{0, 3};
inline constexpr Range kLook{0, static_cast<int>(Look::Cargo)};
inline constexpr Range kMode{0, kModeCount - 1};
}  // namespace ranges

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<World> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&World::clock>{kTime},
        Field<&World::handling, &Handling::lastBeat>{kTime},
        Field<&World::handling, &Handling::beat>{{1, 60}},
        Field<&World::handling, &Handling::boostFloor>{kSmall},
        Field<&World::handling, &Handling::topSpeed>{kRate},
        Field<&World::handling, &Handling::boostSpeed>{kRate},
        Field<&World::handling, &Handling::acceleration>{kRate},
        Field<&World::handling, &Handling::boostDrain>{kRate},
        Field<&World::handling, &Handling::boostRecharge>{kRate},
        Field<&World::match, &MatchState::number>{kCount},
        Field<&World::match, &MatchState::mode>{kMode},
        Field<&World::match, &MatchState::phase>{{0, static_cast<int>(Phase::Results)}},
        Field<&World::match, &MatchState::phaseEndsAt>{kTime},
        Field<&World::match, &MatchState::playEndsAt>{kTime},
        Field<&World::match, &MatchState::paused>{kFlag},
        Field<&World::match, &MatchState::solo>{kFlag},
        Field<&World::match, &MatchState::lives>{kSmall},
        Field<&World::match, &MatchState::heat>{kSmall},
        Field<&World::match, &MatchState::heats>{kSmall},
        Field<&World::match, &MatchState::cupRound>{kSmall},
        Field<&World::match, &MatchState::cupRounds>{kSmall},
        Field<&World::arena, &Arena::ground>{{0, static_cast<int>(Ground::Field)}},
        Field<&World::arena, &Arena::size, &Vec::x>{kExtent},
        Field<&World::arena, &Arena::size, &Vec::y>{kExtent},
        Field<&World::arena, &Arena::view, &Vec::x>{kExtent},
        Field<&World::arena, &Arena::view, &Vec::y>{kExtent},
        Field<&World::arena, &Arena::unit>{{1, kCellSize}},
        Field<&World::arena, &Arena::scroll>{kRate},
        Field<&World::arena, &Arena::wrap>{kFlag},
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
        Field<&Player::vote>{kMode},
        Field<&Player::species>{kLook},
        Field<&Player::score>{kCount},
        Field<&Player::distance, &Gauge::rate>{kRate},
        Field<&Player::distance, &Gauge::value>{kCount},
        Field<&Player::lives>{kSmall},
        Field<&Player::out>{kFlag},
        Field<&Player::respawnAt>{kTime},
        Field<&Player::place>{kSmall},
        Field<&Player::cupPoints>{kSmall},
        Field<&Player::feats, &Feats::longestSnake>{kLength},
        Field<&Player::feats, &Feats::closestMiss>{kExtent},
        Field<&Player::feats, &Feats::bites>{kCount},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Trail> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Trail::life>{kCount},          Field<&Trail::odometer>{kCount},
        Field<&Trail::steps>{kLength},        Field<&Trail::head, &Cell::x>{kCell},
        Field<&Trail::head, &Cell::y>{kCell}, Field<&Trail::length>{kLength},
        Field<&Trail::growth>{kLength},       Field<&Trail::heading>{kDirection},
        Field<&Trail::turns, 0>{kDirection},  Field<&Trail::turns, 1>{kDirection},
        Field<&Trail::turns, 2>{kDirection},  Field<&Trail::turnCount>{{0, kMaxQueuedTurns}},
        Field<&Trail::boostHeld>{kFlag},      Field<&Trail::boosting>{kFlag},
        Field<&Trail::ghost>{kFlag},          Field<&Trail::bornAt>{kTime},
    };
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Mover> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Mover::life>{kCount},
        Field<&Mover::look>{kLook},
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
        Field<&Mover::boost, &Gauge::value>{{0, kFullBoost}},
        Field<&Mover::boosting>{kFlag},
        Field<&Mover::cargo>{kSmall},
        Field<&Mover::ghost>{kFlag},
        Field<&Mover::bornAt>{kTime},
        Field<&Mover::slowUntil>{kTime},
        Field<&Mover::shieldedUntil>{kTime},
        Field<&Mover::waypoint, &Vec::x>{kPlace},
        Field<&Mover::waypoint, &Vec::y>{kPlace},
        Field<&Mover::departsAt>{kTime},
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
    return std::tuple_cat(courseFields<&Scheduled::course>(), std::tuple{
                                                                  Field<&Scheduled::look>{kLook},
                                                                  Field<&Scheduled::size, &Vec::x>{kExtent},
                                                                  Field<&Scheduled::size, &Vec::y>{kExtent},
                                                                  Field<&Scheduled::endsAt>{kTime},
                                                                  Field<&Scheduled::payout>{kSmall},
                                                              });
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Item> /*kind*/) {
    using namespace ranges;
    return std::tuple_cat(courseFields<&Item::course>(),
                          std::tuple{Field<&Item::look>{kLook}, Field<&Item::takeableAt>{kTime}});
}

[[nodiscard]] constexpr auto fieldsOf(std::type_identity<Event> /*kind*/) {
    using namespace ranges;
    return std::tuple{
        Field<&Event::tick>{kTime},
        Field<&Event::kind>{{0, static_cast<int>(EventKind::Heat)}},
        Field<&Event::player>{kPlayer},
        Field<&Event::other>{kPlayer},
        Field<&Event::cause>{{0, static_cast<int>(DeathCause::Traffic)}},
        Field<&Event::amount>{kCount},
        Field<&Event::position, &Vec::x>{kPlace},
        Field<&Event::position, &Vec::y>{kPlace},
    };
}

/// Calls `visit` with each Field of `Kind`, in order. Ids and World::tick are not fields.
template <typename Kind>
constexpr void forEachField(auto&& visit) {
    std::apply([&](auto... field) { (visit(field), ...); }, fieldsOf(std::type_identity<Kind>{}));
}

/// Calls `visit` with a pointer to each list member of World, in order.
constexpr void forEachList(auto&& visit) {
    visit(&World::walls);
    visit(&World::players);
    visit(&World::trails);
    visit(&World::movers);
    visit(&World::scheduled);
    visit(&World::items);
}

/// A field's value as a number, be it an integer, a flag, an enumeration or a Tick.
template <typename Value>
[[nodiscard]] constexpr std::int64_t toNumber(Value value) {
    if constexpr (std::is_same_v<Value, Tick>) {
        return value.count();
    } else {
        return static_cast<std::int64_t>(value);
    }
}

}  // namespace snakeway
