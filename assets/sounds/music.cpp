#include <array>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include "assets/sounds/score.hpp"

namespace snakeway::synth {
namespace {

/// One bar: its chord, and the tune over it in eighth notes, where "-" holds and "." rests.
struct Bar {
    int root;
    bool minor;
    std::string_view tune;
};

constexpr int kF = 41;
constexpr int kG = 43;
constexpr int kA = 45;
constexpr int kC = 48;
constexpr int kD = 38;
constexpr int kE = 40;

constexpr std::array kChaseVerse{
    Bar{kA, true, "A4 . C5 E5 - D5 C5 D5"},  Bar{kA, true, "E5 - A4 - . . G4 A4"},
    Bar{kF, false, "C5 . C5 F5 - E5 C5 A4"}, Bar{kG, false, "B4 - D5 - G4 - . ."},
    Bar{kA, true, "A4 . C5 E5 - D5 C5 D5"},  Bar{kC, false, "E5 - G5 - . E5 G5 A5"},
    Bar{kF, false, "A5 - F5 C5 - F5 E5 D5"}, Bar{kE, true, "E5 - - B4 - - . ."}};
constexpr std::array kChaseChorus{
    Bar{kF, false, "A5 - - G5 - - F5 -"},   Bar{kG, false, "G5 - - D5 - - G5 A5"},
    Bar{kE, true, "B5 - - G5 - - E5 G5"},   Bar{kA, true, "A5 - E5 - C5 - D5 E5"},
    Bar{kD, true, "F5 - - A5 - - F5 -"},    Bar{kG, false, "G5 - - B5 - - D6 -"},
    Bar{kC, false, "C6 - B5 G5 - E5 G5 -"}, Bar{kE, true, "B5 - - - G5 E5 D5 B4"}};
constexpr std::array kStrollVerse{
    Bar{kC, false, "E5 - G5 - . E5 D5 C5"}, Bar{kA, true, "E5 - - A4 - - . C5"},
    Bar{kF, false, "A4 C5 F5 - E5 - C5 -"}, Bar{kG, false, "D5 - - - . . G4 B4"},
    Bar{kC, false, "E5 - G5 - . G5 A5 G5"}, Bar{kE, true, "E5 - - B4 - - . G4"},
    Bar{kF, false, "A4 C5 F5 - E5 - D5 -"}, Bar{kC, false, "C5 - - - . . . ."}};
constexpr std::array kStrollBridge{
    Bar{kF, false, ". A5 - G5 F5 - C5 -"}, Bar{kG, false, ". G5 - F5 D5 - B4 -"},
    Bar{kE, true, "G5 - E5 - B4 - E5 G5"}, Bar{kA, true, "A5 - - E5 - - . ."},
    Bar{kD, true, ". F5 - E5 D5 - A4 -"},  Bar{kE, true, ". G5 - E5 B4 - E5 -"},
    Bar{kF, false, "F5 - A5 - C6 - A5 -"}, Bar{kG, false, "G5 - - - D5 - B4 -"}};

/// How a run of bars is played. Rhythms are sixteen steps: "x" is a drum, and a digit is a note of
/// the chord, counted upward from its root.
struct Arrangement {
    std::string_view kick;
    std::string_view snare;
    std::string_view hat;
    std::string_view bass;
    std::string_view arpeggio;
    Voice lead;
};

constexpr Voice kPulseLead{Wave::Pulse, 0.2, 0.006, 0.45, 4200, 2400, 0, 0.16};
constexpr Voice kSawLead{Wave::Saw, 0.3, 0.01, 0.7, 4600, 2600, 0, 0.2};
constexpr Voice kMallet{.wave = Wave::Bell, .gain = 0.3, .halfLife = 0.22};
constexpr Voice kFlute{Wave::Triangle, 0.32, 0.03, 0.8, 3500, 2500, 0, 0.14};

constexpr Arrangement kDriving{
    "x...x...x...x...", "....x.......x...", "..x...x...x...xx", "0.0.3.0.0.3.0.2.", "", kPulseLead};
constexpr Arrangement kSoaring{"x...x...x...x..x", "....x.......x...", "x.xxx.xxx.xxx.xx",
                               "0.3.0.3.0.3.0.3.", "0123012301230124", kSawLead};
constexpr Arrangement kCoasting{"x.....x...x.....", "............x...", "..x...x...x...x.",
                                "0.....0...2...3.", "0.2.3.2.4.3.2.3.", kMallet};
constexpr Arrangement kStrolling{"x.......x.......", "",     "....x.......x..x", "0.....2.0...2...",
                                 "..2...3...2...1.", kMallet};
constexpr Arrangement kSkipping{"x.....x.x.......", "....x.......x...", "..x...x...x...x.",
                                "0.....0.2.....3.", "0.1.2.3.4.3.2.1.", kFlute};

struct Section {
    std::span<const Bar> bars;
    Arrangement arrangement;
};

int pitchNamed(const std::string& name) {
    return 12 * (name[1] - '0' + 1) + static_cast<int>(std::string_view("C D EF G A B").find(name[0]));
}

int chordTone(const Bar& bar, int index) {
    const std::array intervals{0, bar.minor ? 3 : 4, 7};
    return bar.root + intervals[index % 3] + 12 * (index / 3);
}

/// Plays bars one after another: the rhythm dry, and the rest with echoes.
class Band {
public:
    Band(double beatsPerMinute, std::size_t bars)
        : m_step(15 / beatsPerMinute), m_dry(16 * m_step * static_cast<double>(bars)), m_echoed(m_dry) {}

    void play(const Bar& bar, const Arrangement& arrangement, bool endsSection) {
        playDrums(arrangement, endsSection);
        playChord(bar, arrangement);
        playTune(bar, arrangement.lead);
        m_start += 16 * m_step;
    }

    Track mixDown() {
        m_echoed.addEchoes(3 * m_step, 0.36);
        m_echoed.add(m_dry);
        return m_echoed;
    }

private:
    template <typename Hit>
    void onEachStep(std::string_view rhythm, Hit hit) const {
        for (std::size_t step = 0; step < rhythm.size(); ++step) {
            if (rhythm[step] != '.') {
                hit(m_start + m_step * static_cast<double>(step), rhythm[step] - '0');
            }
        }
    }

    void playDrums(const Arrangement& arrangement, bool fill) {
        onEachStep(arrangement.kick, [&](double time, int /*tone*/) {
            m_dry.play(time, 0.14, 50, {.gain = 0.6, .attack = 0.001, .halfLife = 0.055, .slide = -24});
        });
        onEachStep(fill && !arrangement.snare.empty() ? "....x...x.x.xxxx" : arrangement.snare,
                   [&](double time, int /*tone*/) {
                       m_dry.play(time, 0.16, 0, {Wave::Noise, 0.55, 0.001, 0.035, 9000, 4000});
                       m_dry.play(time, 0.08, 55, {.gain = 0.22, .halfLife = 0.03, .slide = -5});
                   });
        onEachStep(arrangement.hat, [&](double time, int /*tone*/) {
            m_dry.play(time, 0.06, 0,
                       {.wave = Wave::Hiss, .gain = 0.3, .halfLife = 0.016, .brightness = 16000, .pan = 0.3});
        });
    }

    void playChord(const Bar& bar, const Arrangement& arrangement) {
        onEachStep(arrangement.bass, [&](double time, int tone) {
            m_dry.play(time, 1.6 * m_step, chordTone(bar, tone), {Wave::Saw, 0.42, 0.004, 0.25, 1500, 350});
        });
        onEachStep(arrangement.arpeggio, [&](double time, int tone) {
            m_echoed.play(
                time, m_step, chordTone(bar, tone) + 24,
                {.wave = Wave::Square, .gain = 0.07, .halfLife = 0.06, .brightness = 2800, .pan = -0.4});
        });
        // Two slightly detuned voices, one on each side, make the chord wide.
        for (int tone = 1; tone <= 3; ++tone) {
            for (const double side : {-1.0, 1.0}) {
                m_dry.play(m_start, 16 * m_step, chordTone(bar, tone) + 12 + 0.06 * side,
                           {Wave::Saw, 0.045, 0.12, 2, 1500, 900, 0, 0, 0.7 * side});
            }
        }
    }

    void playTune(const Bar& bar, const Voice& lead) {
        std::istringstream text{std::string(bar.tune)};
        std::array<std::string, 8> eighths;
        for (std::string& eighth : eighths) {
            text >> eighth;
        }
        for (std::size_t index = 0; index < eighths.size(); ++index) {
            if (eighths[index] == "-" || eighths[index] == ".") {
                continue;
            }
            std::size_t end = index + 1;
            while (end < eighths.size() && eighths[end] == "-") {
                ++end;
            }
            m_echoed.play(m_start + 2 * m_step * static_cast<double>(index),
                          2 * m_step * (static_cast<double>(end - index) - 0.15), pitchNamed(eighths[index]),
                          lead);
        }
    }

    /// A sixteenth note, in seconds.
    double m_step;
    Track m_dry;
    Track m_echoed;
    double m_start = 0;
};

Track perform(double beatsPerMinute, std::initializer_list<Section> sections) {
    std::size_t bars = 0;
    for (const Section& section : sections) {
        bars += section.bars.size();
    }
    Band band(beatsPerMinute, bars);
    for (const Section& section : sections) {
        for (const Bar& bar : section.bars) {
            band.play(bar, section.arrangement, &bar == &section.bars.back());
        }
    }
    return band.mixDown();
}

}  // namespace

Recording record(Music music) {
    if (music == Music::Menu) {
        return {
            perform(104, {{kStrollVerse, kStrolling}, {kStrollBridge, kSkipping}, {kStrollVerse, kSkipping}}),
            0.45};
    }
    return {perform(140, {{kChaseVerse, kDriving},
                          {kChaseChorus, kSoaring},
                          {kChaseVerse, kCoasting},
                          {kStrollBridge, kDriving},
                          {kChaseChorus, kSoaring}}),
            0.5};
}

}  // namespace snakeway::synth
