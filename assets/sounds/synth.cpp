#include "assets/sounds/synth.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <numbers>

namespace snakeway::synth {
namespace {

constexpr std::uint32_t kRate = 44100;
constexpr double kTurn = 2 * std::numbers::pi;
/// Every note dies away over this long, so that none ends in a click.
constexpr double kRelease = 0.025;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * kRate));
}

/// A saw whose jump is smoothed over one sample (polyBLEP), which keeps high notes free of aliasing.
double sawAt(double phase, double step) {
    phase -= std::floor(phase);
    const double after = std::max(0.0, 1 - phase / step);
    const double before = std::max(0.0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

class Oscillator {
public:
    Oscillator(Wave wave, std::minstd_rand& random) : m_wave(wave), m_random(&random) {}

    double next(double hertz, double level) {
        const double step = hertz / kRate;
        m_phase += step;
        switch (m_wave) {
        case Wave::Sine: return std::sin(kTurn * m_phase);
        case Wave::Triangle: return std::asin(std::sin(kTurn * m_phase)) * 4 / kTurn;
        case Wave::Square: return sawAt(m_phase, step) - sawAt(m_phase + 0.5, step);
        case Wave::Pulse: return sawAt(m_phase, step) - sawAt(m_phase + 0.27, step);
        case Wave::Saw: return sawAt(m_phase, step);
        case Wave::Bell:
            return std::sin(kTurn * m_phase + 1.4 * level * level * std::sin(4 * kTurn * m_phase));
        case Wave::Noise: return noise();
        case Wave::Hiss: break;
        }
        const double previous = m_noise;
        return (noise() - previous) / 2;
    }

private:
    double noise() {
        return m_noise = 2.0 * static_cast<double>((*m_random)()) / std::minstd_rand::max() - 1;
    }

    Wave m_wave;
    std::minstd_rand* m_random;
    double m_phase = 0;
    double m_noise = 0;
};

void appendLittleEndian(std::string& bytes, std::size_t value, unsigned size) {
    for (unsigned index = 0; index < size; ++index) {
        bytes += static_cast<char>(value >> (8 * index));
    }
}

std::string wavHeader(std::size_t channels, std::size_t dataSize) {
    std::string bytes = "RIFF";
    appendLittleEndian(bytes, 36 + dataSize, 4);
    bytes += "WAVEfmt ";
    appendLittleEndian(bytes, 16, 4);
    appendLittleEndian(bytes, 1, 2);
    appendLittleEndian(bytes, channels, 2);
    appendLittleEndian(bytes, kRate, 4);
    appendLittleEndian(bytes, 2 * channels * kRate, 4);
    appendLittleEndian(bytes, 2 * channels, 2);
    appendLittleEndian(bytes, 16, 2);
    bytes += "data";
    appendLittleEndian(bytes, dataSize, 4);
    return bytes;
}

}  // namespace

Track::Track(double loopSeconds) : m_channels(2), m_samples(2 * samplesIn(loopSeconds)) {}

void Track::play(double start, double duration, double pitch, const Voice& voice) {
    const std::size_t first = samplesIn(start);
    const std::size_t count = samplesIn(duration + kRelease);
    if (m_channels == 1) {
        m_samples.resize(std::max(m_samples.size(), first + count));
    }
    Oscillator oscillator(voice.wave, m_random);
    double smoothed = 0;
    double filtered = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / kRate;
        const double progress = std::min(1.0, time / duration);
        const double level = std::exp2(-time / voice.halfLife);
        const double waver = voice.vibrato == 0 ? 0 : std::min(1.0, 4 * time) * std::sin(kTurn * 6 * time);
        const double hertz =
            440 * std::exp2((pitch - 69 + voice.slide * progress + voice.vibrato * waver) / 12);

        const double edge =
            kTurn * std::lerp(voice.brightness, voice.endBrightness, progress * (2 - progress));
        smoothed += (oscillator.next(hertz, level) - smoothed) * edge / (edge + kRate);
        filtered += (smoothed - filtered) * edge / (edge + kRate);

        const double gate = std::min({1.0, time / voice.attack, (duration + kRelease - time) / kRelease});
        const double sample = filtered * level * gate * voice.gain;
        const std::size_t place = (first + index) * m_channels % m_samples.size();
        m_samples[place] += static_cast<float>(sample * (1 - voice.pan));
        m_samples[place + m_channels - 1] += static_cast<float>(sample * (1 + voice.pan));
    }
}

void Track::addEchoes(double delay, double feedback) {
    constexpr std::size_t kEchoes = 4;
    const std::vector<float> dry = m_samples;
    double level = 1;
    for (std::size_t echo = 1; echo <= kEchoes; ++echo) {
        level *= feedback;
        const std::size_t offset = 2 * samplesIn(delay) * echo + echo % 2;
        for (std::size_t place = 0; place < dry.size(); place += 2) {
            m_samples[(place + offset) % dry.size()] +=
                static_cast<float>(level * (dry[place] + dry[place + 1]) / 2);
        }
    }
}

void Track::add(const Track& other) {
    std::ranges::transform(m_samples, other.m_samples, m_samples.begin(), std::plus{});
}

bool Track::save(const std::string& path, double peak) const {
    const auto [lowest, highest] = std::ranges::minmax(m_samples);
    const double scale = peak * 32767 / std::max(-lowest, highest);
    std::string bytes = wavHeader(m_channels, 2 * m_samples.size());
    for (const float sample : m_samples) {
        appendLittleEndian(bytes, static_cast<std::uint16_t>(std::lround(sample * scale)), 2);
    }
    std::ofstream file(path, std::ios::binary);
    file << bytes << std::flush;
    return file.good();
}

}  // namespace snakeway::synth
