#include <array>
#include <cmath>
#include <map>
#include <sstream>

#include <SFML/Audio.hpp>
#include <SFML/System/Err.hpp>

#include "client/desktop/platform/desktop.hpp"
#include "client/desktop/platform/platform.hpp"
#include "client/desktop/platform/sfml_versions.hpp"

namespace snakeway {
namespace {

/// Still looks at the files, so that a missing one is named on any machine.
class SilentOutput : public AudioOutput {
public:
    bool loadEffect(const std::string& path) override { return checkMusic(path); }
    bool checkMusic(const std::string& path) override {
        return sf::InputSoundFile().openFromFile(sfml::file(path));
    }
    void playEffect(const std::string& /*path*/, float /*volume*/, float /*pitch*/, float /*pan*/) override {}
    void playMusic(const std::string& /*path*/) override {}
    void setMusicVolume(float /*volume*/) override {}
};

class SfmlOutput final : public SilentOutput {
public:
    bool loadEffect(const std::string& path) override {
        return m_effects[path].loadFromFile(sfml::file(path));
    }

    void playEffect(const std::string& path, float volume, float pitch, float pan) override {
        const auto effect = m_effects.find(path);
        if (effect == m_effects.end()) {
            return;
        }
        std::optional<sf::Sound>& slot = m_voices[m_nextVoice++ % m_voices.size()];
        sf::Sound& voice = slot ? *slot : slot.emplace(effect->second);
        voice.setBuffer(effect->second);
        voice.setVolume(volume * kFullVolume);
        voice.setPitch(pitch);
        // On a circle around the listener, so that panning does not change the loudness.
        voice.setPosition({pan, 0, -std::sqrt(std::max(0.F, 1 - pan * pan))});
        voice.play();
    }

    void playMusic(const std::string& path) override {
        if (m_music.openFromFile(sfml::file(path))) {
            sfml::loop(m_music);
            m_music.play();
        }
    }

    void setMusicVolume(float volume) override { m_music.setVolume(volume * kFullVolume); }

private:
    static constexpr float kFullVolume = 100;

    std::map<std::string, sf::SoundBuffer> m_effects;
    /// Used in turn, so a new sound cuts off only the oldest.
    std::array<std::optional<sf::Sound>, 24> m_voices;
    std::size_t m_nextVoice = 0;
    sf::Music m_music;
};

}  // namespace

std::unique_ptr<AudioOutput> openAudio() {
    // SFML tells of a missing device only by complaining.
    std::ostringstream complaints;
    sf::err().rdbuf(complaints.rdbuf());
    std::unique_ptr<AudioOutput> output;
    withoutStandardError([&] {
        output = std::make_unique<SfmlOutput>();
        if (complaints.view().find("Failed") != std::string_view::npos) {
            output = std::make_unique<SilentOutput>();
        }
    });
    sf::err().rdbuf(nullptr);
    return output;
}

}  // namespace snakeway
