#include "client/audio/audio.hpp"

#include <algorithm>
#include <utility>

namespace snakeway {
namespace {

constexpr float kRestSeconds = 0.06F;
constexpr float kMusicFadeSeconds = 0.4F;

/// Squared, so that the middle of a slider sounds about half as loud.
float gainOf(float slider) {
    const float level = std::clamp(slider, 0.F, 1.F);
    return level * level;
}

}  // namespace

Audio::Audio(AudioOutput& output, std::string assetFolder)
    : m_output(&output), m_folder(std::move(assetFolder)) {}

void Audio::preload(Preloader& preloader) {
    for (const std::string_view name : kSoundNames) {
        preloader.add(pathOf(name), [this, name] { return m_output->loadEffect(pathOf(name)); });
    }
    for (const std::string_view name : kMusicNames) {
        preloader.add(pathOf(name), [this, name] { return m_output->checkMusic(pathOf(name)); });
    }
}

void Audio::setVolumes(float effects, float music) {
    m_effectsGain = gainOf(effects);
    m_musicGain = gainOf(music);
}

void Audio::play(Sound sound, float volume, float pitch, float pan) {
    const auto index = static_cast<std::size_t>(sound);
    Recent& recent = m_recent[index];
    // A louder one still gets through: a stranger's sound must not swallow the player's own.
    if (volume * m_effectsGain <= 0 || (recent.restFor > 0 && volume <= recent.volume)) {
        return;
    }
    recent = {kRestSeconds, volume};
    m_output->playEffect(pathOf(kSoundNames[index]), volume * m_effectsGain, pitch, pan);
}

void Audio::playMusic(Music music) {
    m_wanted = music;
}

void Audio::update(float seconds) {
    for (Recent& recent : m_recent) {
        recent.restFor = std::max(0.F, recent.restFor - seconds);
    }
    const bool changing = m_wanted != m_playing;
    m_fade = std::clamp(m_fade + (changing ? -seconds : seconds) / kMusicFadeSeconds, 0.F, 1.F);
    m_output->setMusicVolume(m_musicGain * m_fade);
    if (changing && m_fade == 0) {
        m_playing = m_wanted;
        m_output->playMusic(pathOf(kMusicNames[static_cast<std::size_t>(*m_playing)]));
    }
}

std::string Audio::pathOf(std::string_view name) const {
    return m_folder + "/sounds/" + std::string(name) + ".wav";
}

}  // namespace snakeway
