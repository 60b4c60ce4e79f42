#include <cstring>
#include <iterator>

#include <gtest/gtest.h>

#include "client/audio/match_sounds.hpp"
#include "tests/client/scene/fixtures.hpp"

namespace snakeway {
namespace {

class RecordingSpeakers : public AudioOutput {
public:
    bool loadEffect(const std::string& path) override { return std::ifstream(path).good(); }
    bool checkMusic(const std::string& path) override { return loadEffect(path); }

    void playEffect(const std::string& path, float volume, float /*pitch*/, float pan) override {
        heard.push_back(stemOf(path));
        lastVolume = volume;
        lastPan = pan;
    }

    void playMusic(const std::string& path) override { music.push_back(stemOf(path)); }
    void setMusicVolume(float volume) override { musicVolume = volume; }

    std::vector<std::string> heard;
    std::vector<std::string> music;
    float lastVolume = 0;
    float lastPan = 0;
    float musicVolume = 0;

private:
    static std::string stemOf(const std::string& path) {
        const std::size_t start = path.rfind('/') + 1;
        return path.substr(start, path.rfind('.') - start);
    }
};

using Heard = std::vector<std::string>;

class Hearing : public testing::Test {
protected:
    Heard listen(const std::vector<Event>& events = {}) {
        sounds.update(viewOf(world), events, std::array{PlayerId{1}}, {0, 0, 1000, 800});
        audio.update(1);
        return std::exchange(speakers.heard, {});
    }

    RecordingSpeakers speakers;
    Audio audio{speakers, SNAKEWAY_ASSETS};
    MatchSounds sounds{audio};
    World world = emptyMatch(Ground::Road, {3000, 800}, {1000, 800}, 3);
};

std::vector<std::int16_t> samplesOf(std::string_view name) {
    constexpr std::size_t kHeader = 44;
    std::ifstream file(SNAKEWAY_ASSETS "/sounds/" + std::string(name) + ".wav", std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    std::vector<std::int16_t> samples((std::max(bytes.size(), kHeader) - kHeader) / 2);
    if (!samples.empty()) {
        std::memcpy(samples.data(), bytes.data() + kHeader, 2 * samples.size());
    }
    return samples;
}

TEST(Sounds, EveryEffectIsAudibleUnclippedAndFreeOfClicksAtItsEnds) {
    for (const std::string_view name : kSoundNames) {
        const std::vector<std::int16_t> samples = samplesOf(name);
        ASSERT_GT(samples.size(), 2000U) << name;
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_GT(std::max<int>(-lowest, highest), 4000) << name;
        EXPECT_LT(std::max<int>(-lowest, highest), 30000) << name;
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 100) << name;
    }
}

TEST(Sounds, MusicLoopsWithoutASeam) {
    for (const std::string_view name : kMusicNames) {
        const std::vector<std::int16_t> samples = samplesOf(name);
        ASSERT_GT(samples.size(), 30U * 2 * 44100) << name;
        EXPECT_LT(std::abs(samples[0] - samples[samples.size() - 2]), 500) << name;
    }
}

TEST_F(Hearing, AMissingSoundIsNamed) {
    Audio misplaced(speakers, "/nowhere");
    Preloader preloader;
    audio.preload(preloader);
    misplaced.preload(preloader);
    while (!preloader.done()) {
        preloader.step();
    }
    EXPECT_NE(preloader.error().find("/nowhere/sounds/bank.wav"), std::string::npos);
    EXPECT_EQ(preloader.error().find(SNAKEWAY_ASSETS), std::string::npos);
}

TEST_F(Hearing, VolumesAreSeparateAndZeroIsSilent) {
    audio.setVolumes(0.5F, 1);
    audio.play(Sound::Eat);
    EXPECT_FLOAT_EQ(speakers.lastVolume, 0.25F);
    audio.setVolumes(0, 0.5F);
    audio.play(Sound::Bank);
    EXPECT_EQ(listen(), Heard{"eat"});
    listen();
    EXPECT_FLOAT_EQ(speakers.musicVolume, 0.25F);
}

TEST_F(Hearing, ACrowdIsHeardOnceAndDoesNotDrownYourOwnSound) {
    std::vector<Event> events(20, {.kind = EventKind::Bank, .player = 2, .position = inUnits(900, 100)});
    EXPECT_EQ(listen(events), Heard{"bank"});
    EXPECT_LT(speakers.lastVolume, 0.5F);
    EXPECT_GT(speakers.lastPan, 0);
    events.back().player = 1;
    EXPECT_EQ(listen(events), (Heard{"bank", "bank"}));
    EXPECT_EQ(speakers.lastVolume, 1);
}

TEST_F(Hearing, WhatIsOutOfSightIsSilentUnlessItHappensToYou) {
    Event bite{.kind = EventKind::Bite, .player = 2, .other = 3, .position = inUnits(2500, 100)};
    EXPECT_EQ(listen({bite}), Heard{});
    bite.other = 1;
    EXPECT_EQ(listen({bite}), Heard{"bite"});
}

TEST_F(Hearing, AMatchIsCountedInAndPlayedOut) {
    world.match.phase = Phase::Countdown;
    world.match.phaseEndsAt = Tick{180};
    for (int second = 0; second < 3; ++second) {
        world.tick = Tick{60 * second};
        EXPECT_EQ(listen(), Heard{"count"});
        world.tick += Tick{30};
        EXPECT_EQ(listen(), Heard{});
    }
    world.match.phase = Phase::Playing;
    EXPECT_EQ(listen(), Heard{"go"});
    world.match.phase = Phase::Results;
    world.players[0].place = 1;
    EXPECT_EQ(listen(), Heard{"win"});
    EXPECT_EQ(speakers.music, (Heard{"music_match", "music_menu"}));
}

TEST_F(Hearing, BoostsAndWarningsSoundOnceAsTheyBegin) {
    world.movers = {carAt(1, 100, 100)};
    world.movers[0].boosting = true;
    world.scheduled = {{.id = 1, .look = Look::Speeder, .course = {inUnits(500, 900), {0, -120}}},
                       {.id = 2, .look = Look::GateOpening, .course = {inUnits(500, -100), {0, 200}}}};
    EXPECT_EQ(listen(), (Heard{"boost", "horn", "gate"}));
    EXPECT_EQ(listen(), Heard{});
}

}  // namespace
}  // namespace snakeway
