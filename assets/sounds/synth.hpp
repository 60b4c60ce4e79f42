#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace snakeway::synth {

enum class Wave : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Bell, Noise, Hiss };

/// How a note sounds. Times are in seconds.
struct Voice {
    Wave wave = Wave::Sine;
    double gain = 1;
    double attack = 0.003;
    /// The time in which it falls to half its level.
    double halfLife = 0.1;
    /// A low-pass filter's edge in hertz, at the note's start and at its end.
    double brightness = 9000;
    double endBrightness = brightness;
    /// In semitones: how far the pitch slides over the note, and how far it wavers.
    double slide = 0;
    double vibrato = 0;
    /// From -1, left, to 1.
    double pan = 0;
};

/// A recording that notes are played onto.
class Track {
public:
    /// Mono, and as long as what is played onto it.
    Track() = default;
    /// Stereo. What rings on past the end is heard at the start, so that it loops without a seam.
    explicit Track(double loopSeconds);

    /// `pitch` is a MIDI note number: 60 is middle C.
    void play(double start, double duration, double pitch, const Voice& voice);

    /// For a loop: echoes that bounce between left and right.
    void addEchoes(double delay, double feedback);
    /// For a loop: adds another of the same length.
    void add(const Track& other);

    /// Writes a 16-bit WAV file whose loudest sample is `peak`, from 0 to 1. False if that failed.
    [[nodiscard]] bool save(const std::string& path, double peak) const;

private:
    std::size_t m_channels = 1;
    std::vector<float> m_samples;
    std::minstd_rand m_random;
};

}  // namespace snakeway::synth
