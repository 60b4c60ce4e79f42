#include "client/animation/motions.hpp"

#include <utility>

namespace snakeway {
namespace {

template <typename Value>
Motion tween(Value Sprite::* field, Value target, float duration, Easing easing) {
    return [=, start = Value{}, started = false, elapsed = 0.F](Sprite& sprite, float seconds) mutable {
        if (!std::exchange(started, true)) {
            start = sprite.*field;
        }
        elapsed += seconds;
        const bool goesOn = elapsed < duration;
        sprite.*field = goesOn ? start + (target - start) * easing(elapsed / duration) : target;
        return goesOn;
    };
}

}  // namespace

namespace ease {

float linear(float time) {
    return time;
}

float in(float time) {
    return time * time * time;
}

float out(float time) {
    return 1 - in(1 - time);
}

float inOut(float time) {
    return time * time * (3 - 2 * time);
}

float overshoot(float time) {
    constexpr float kPull = 2;
    const float left = 1 - time;
    return out(time) + kPull * left * left * time;
}

}  // namespace ease

float approach(float seconds, float halfLife) {
    return 1 - std::exp2(-seconds / halfLife);
}

namespace motion {

Motion linear(Point velocity) {
    return [velocity](Sprite& sprite, float seconds) {
        sprite.position = sprite.position + velocity * seconds;
        return true;
    };
}

Motion moveTo(Point target, float duration, Easing easing) {
    return tween(&Sprite::position, target, duration, easing);
}

Motion scaleTo(float scale, float duration, Easing easing) {
    return tween(&Sprite::scale, scale, duration, easing);
}

Motion fadeTo(float opacity, float duration, Easing easing) {
    return tween(&Sprite::opacity, opacity, duration, easing);
}

Motion gravity(Point acceleration) {
    return [acceleration](Sprite& sprite, float seconds) {
        sprite.velocity = sprite.velocity + acceleration * seconds;
        return true;
    };
}

Motion drag(float halfLife) {
    return [halfLife](Sprite& sprite, float seconds) {
        sprite.velocity = sprite.velocity * (1 - approach(seconds, halfLife));
        return true;
    };
}

Motion spin(float radiansPerSecond) {
    return [radiansPerSecond](Sprite& sprite, float seconds) {
        sprite.rotation += radiansPerSecond * seconds;
        return true;
    };
}

Motion after(float delay, Motion next) {
    return [delay, next = std::move(next)](Sprite& sprite, float seconds) mutable {
        delay -= seconds;
        return delay > 0 || next(sprite, std::min(seconds, -delay));
    };
}

Motion expire() {
    return [](Sprite& sprite, float /*seconds*/) {
        sprite.expired = true;
        return false;
    };
}

}  // namespace motion

}  // namespace snakeway
