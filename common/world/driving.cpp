#include "common/world/geometry.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

/// On each axis, so a monster is slower than a hero even on a diagonal.
constexpr Fixed kMonsterSpeed = 150;
/// A boost starts only from this much, so that an empty tank does not stutter.
constexpr std::int32_t kBoostToStart = kFullBoost / 8;
/// A car that has just made a cut is this many times slower, which gives the snake its turn.
constexpr Fixed kSlowdown = 3;

Vec limited(Vec value, Fixed limit) {
    const Fixed bound = std::abs(limit);
    return {std::clamp(value.x, -bound, bound), std::clamp(value.y, -bound, bound)};
}

Fixed speedLimit(const Mover& mover, const Handling& handling, Tick clock) {
    const Fixed speed = mover.boosting ? handling.boostSpeed : handling.topSpeed;
    return clock < mover.slowUntil ? speed / kSlowdown : speed;
}

void burnBoost(Mover& mover, const Handling& handling) {
    const std::int32_t before = mover.boost.value;
    mover.boosting =
        mover.steering.boost && handling.boostDrain > 0 && before >= (mover.boosting ? 1 : kBoostToStart);
    const std::int32_t change = mover.boosting ? -handling.boostDrain : handling.boostRecharge;
    mover.boost.value = std::clamp(before + change, 0, kFullBoost);
    mover.boost.rate = mover.boost.value - before;
}

Vec wantedVelocity(const Mover& mover, Fixed speed) {
    const Vec stick{mover.steering.x, mover.steering.y};
    if (mover.movement == Movement::Axes) {
        return stick * speed / kFullSteer;
    }
    constexpr Fixed kPrecision = 256;
    const auto tilt = static_cast<Fixed>(
        squareRoot(std::int64_t{stick.x * stick.x + stick.y * stick.y} * kPrecision * kPrecision));
    return stick * kPrecision * speed / std::max(tilt, kFullSteer * kPrecision);
}

/// The hardest steering on one axis from which a mover can still stop within `offset`.
std::int8_t steerAlong(Fixed offset, Fixed speed, Fixed acceleration) {
    int level = kFullSteer;
    for (; level > 0; --level) {
        const std::int64_t pace = speed * level / kFullSteer;
        if (pace + pace * pace / (std::int64_t{2} * std::max(acceleration, 1)) <= std::abs(offset)) {
            break;
        }
    }
    return static_cast<std::int8_t>(signOf(offset) * level);
}

}  // namespace

void drive(Mover& mover, const Arena& arena, const Handling& handling, Tick clock) {
    Vec velocity;
    if (mover.movement != Movement::Waypoint) {
        burnBoost(mover, handling);
        const Vec wanted = wantedVelocity(mover, speedLimit(mover, handling, clock));
        velocity = mover.velocity + limited(wanted - mover.velocity, handling.acceleration);
    } else if (clock >= mover.departsAt) {
        velocity = limited(mover.waypoint - mover.position, kMonsterSpeed);
    }
    // An edge shortens the velocity itself, so that position += velocity holds for the codec.
    velocity = keptInside({mover.position + velocity, mover.size}, arena.size) - mover.position;
    mover.acceleration = velocity - mover.velocity;
    mover.velocity = velocity;
    mover.position = mover.position + velocity;
}

Steering steerToward(const World& world, const Mover& mover, Vec target) {
    const Vec offset = keptInside({target, mover.size}, world.arena.size) - mover.position;
    const Fixed speed = speedLimit(mover, world.handling, world.clock);
    return {.x = steerAlong(offset.x, speed, world.handling.acceleration),
            .y = steerAlong(offset.y, speed, world.handling.acceleration)};
}

}  // namespace snakeway
