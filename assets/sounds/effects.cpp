#include <initializer_list>

#include "assets/sounds/score.hpp"

// The tuned effects keep to the notes of C major and A minor, as the music does.

namespace snakeway::synth {
namespace {

constexpr Voice kBlip{.wave = Wave::Square, .halfLife = 0.05, .brightness = 3200};
constexpr Voice kChime{.wave = Wave::Bell, .halfLife = 0.09};
constexpr Voice kBrass{
    .wave = Wave::Saw, .attack = 0.012, .halfLife = 0.35, .brightness = 4200, .endBrightness = 1400};
constexpr Voice kThud{.wave = Wave::Sine, .halfLife = 0.06, .slide = -16};

struct Part {
    double start;
    double duration;
    double pitch;
    Voice voice;
};

Recording layered(double peak, std::initializer_list<Part> parts) {
    Recording recording{.peak = peak};
    for (const Part& part : parts) {
        recording.track.play(part.start, part.duration, part.pitch, part.voice);
    }
    return recording;
}

/// Notes `step` apart. The last rings on for `ring`.
Recording run(double peak, const Voice& voice, double step, double ring,
              std::initializer_list<double> pitches) {
    Recording recording{.peak = peak};
    double start = 0;
    for (const double& pitch : pitches) {
        const bool rings = voice.wave == Wave::Bell || &pitch == pitches.end() - 1;
        recording.track.play(start, rings ? ring : step, pitch, voice);
        start += step;
    }
    return recording;
}

Recording withChord(Recording recording, double start, double duration,
                    std::initializer_list<double> pitches) {
    Voice softer = kBrass;
    softer.gain = 0.5;
    for (const double pitch : pitches) {
        recording.track.play(start, duration, pitch, softer);
    }
    return recording;
}

Voice rush(double gain, double attack, double halfLife, double from, double to) {
    return {Wave::Noise, gain, attack, halfLife, from, to};
}

Voice glide(Wave wave, double gain, double halfLife, double semitones, double brightness = 3000) {
    return {.wave = wave, .gain = gain, .halfLife = halfLife, .brightness = brightness, .slide = semitones};
}

}  // namespace

Recording record(Sound sound) {
    switch (sound) {
    case Sound::MenuMove: return layered(0.18, {{0, 0.05, 79, glide(Wave::Triangle, 1, 0.02, 2)}});
    case Sound::MenuSelect: return run(0.3, kChime, 0.06, 0.3, {76, 84});
    case Sound::MenuBack: return run(0.25, kChime, 0.06, 0.3, {76, 69});
    case Sound::Error: return run(0.25, kBlip, 0.11, 0.2, {52, 48});
    case Sound::Chat: return run(0.22, kChime, 0.07, 0.3, {88, 91});
    case Sound::Count: return withChord(run(0.35, kChime, 0, 0.3, {81}), 0, 0.12, {69});
    case Sound::Go: return withChord(run(0.5, kChime, 0, 0.6, {93}), 0, 0.55, {69, 76, 81});
    case Sound::Eat:
        return layered(0.35, {{0, 0.07, 67, glide(Wave::Triangle, 1, 0.06, 12)}, {0.055, 0.2, 84, kChime}});
    case Sound::Catch: return run(0.38, kBlip, 0.045, 0.2, {72, 76, 79, 84});
    case Sound::Cut:
        return layered(0.5, {{0, 0.16, 0, {Wave::Hiss, 2, 0.03, 0.05, 14000, 5000}},
                             {0.03, 0.25, 100, glide(Wave::Bell, 0.5, 0.06, -3, 9000)},
                             {0.03, 0.1, 88, glide(Wave::Saw, 0.5, 0.05, -24)}});
    case Sound::Bite:
        return layered(0.62, {{0, 0.05, 0, rush(2, 0.001, 0.02, 5000, 1500)},
                              {0, 0.07, 62, glide(Wave::Square, 0.5, 0.04, -14)},
                              {0.09, 0.14, 0, rush(3, 0.001, 0.03, 4000, 700)},
                              {0.09, 0.18, 55, kThud}});
    case Sound::Bank: return run(0.55, kChime, 0.055, 0.6, {72, 76, 79, 84, 88, 91, 96});
    case Sound::Spill:
        return run(0.4, glide(Wave::Triangle, 1, 0.07, -2), 0.06, 0.25, {81, 77, 74, 71, 65, 59});
    case Sound::NearMiss:
        return layered(0.35, {{0, 0.3, 0, rush(4, 0.08, 0.06, 5000, 700)}, {0.06, 0.25, 81, kChime}});
    case Sound::Overtake: return run(0.25, kBlip, 0.06, 0.15, {76, 81});
    case Sound::Bump:
        return layered(0.45, {{0, 0.14, 52, kThud}, {0, 0.06, 0, rush(1.5, 0.001, 0.015, 2500, 600)}});
    case Sound::Explosion:
        return layered(0.72, {{0, 0.9, 0, rush(4, 0.002, 0.15, 2600, 90)},
                              {0, 0.6, 45, glide(Wave::Sine, 1, 0.13, -18)}});
    case Sound::Death:
        return layered(0.72, {{0, 0.6, 0, rush(3.5, 0.002, 0.1, 3200, 120)},
                              {0, 0.3, 50, kThud},
                              {0.05, 0.6, 72, glide(Wave::Pulse, 0.45, 0.22, -26)}});
    case Sound::Spawn:
        return layered(0.3, {{0, 0.22, 60, glide(Wave::Triangle, 1, 0.3, 19)}, {0.2, 0.3, 84, kChime}});
    case Sound::Boost:
        return layered(0.35, {{0, 0.5, 0, rush(3, 0.05, 0.14, 500, 4500)},
                              {0, 0.45, 43, glide(Wave::Saw, 0.6, 0.15, 14, 1100)}});
    case Sound::Horn: return run(0.25, glide(Wave::Pulse, 1, 0.4, 0.5, 1900), 0.13, 0.16, {81, 76, 81, 76});
    case Sound::Gate: return run(0.42, {.wave = Wave::Bell, .halfLife = 0.18}, 0.16, 0.9, {79, 76, 84});
    case Sound::Win:
        return withChord(run(0.6, kBrass, 0.12, 1.1, {67, 72, 76, 79, 76, 79, 84}), 0.72, 1.1,
                         {48, 64, 67, 76});
    case Sound::Finish: break;
    }
    return withChord(run(0.5, kBrass, 0.15, 0.9, {76, 74, 71, 72}), 0.45, 0.9, {48, 64, 67});
}

}  // namespace snakeway::synth
