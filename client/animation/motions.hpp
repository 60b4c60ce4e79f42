#pragma once

#include "client/animation/sprite.hpp"

namespace snakeway {

/// Maps elapsed time to progress, both from 0 to 1.
using Easing = float (*)(float);

namespace ease {

[[nodiscard]] float linear(float time);
[[nodiscard]] float in(float time);
[[nodiscard]] float out(float time);
[[nodiscard]] float inOut(float time);
/// Shoots a little past the end, and settles.
[[nodiscard]] float overshoot(float time);

}  // namespace ease

/// The share of the way to a target to cover in `seconds`, so that half is left after each `halfLife`
/// at any frame rate.
[[nodiscard]] float approach(float seconds, float halfLife);

/// Each starts from wherever the sprite is when the motion first runs. Times are in seconds.
namespace motion {

/// A steady drift, on top of the sprite's velocity.
[[nodiscard]] Motion linear(Point velocity);
[[nodiscard]] Motion moveTo(Point target, float duration, Easing easing = ease::inOut);
[[nodiscard]] Motion scaleTo(float scale, float duration, Easing easing = ease::out);
[[nodiscard]] Motion fadeTo(float opacity, float duration, Easing easing = ease::linear);
[[nodiscard]] Motion gravity(Point acceleration);
/// Halves the velocity every `halfLife`.
[[nodiscard]] Motion drag(float halfLife);
[[nodiscard]] Motion spin(float radiansPerSecond);
/// Runs `next` once `delay` has passed.
[[nodiscard]] Motion after(float delay, Motion next);
/// Takes the sprite off its stage.
[[nodiscard]] Motion expire();

}  // namespace motion

}  // namespace snakeway
