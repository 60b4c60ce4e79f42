#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/animation/preloader.hpp"
#include "client/audio/sounds.hpp"
#include "client/ports/audio_output.hpp"

namespace snakeway {

/// The game's effects and music, at the player's volumes.
class Audio {
public:
    /// `assetFolder` is share/snakeway.
    Audio(AudioOutput& output, std::string assetFolder);

    void preload(Preloader& preloader);

    /// Each from 0 to 1, as a slider shows it.
    void setVolumes(float effects, float music);

    /// A sound that has only just been started is not started again, so a crowd is no louder than one.
    void play(Sound sound, float volume = 1, float pitch = 1, float pan = 0);
    /// Fades over to `music`, unless it is already playing.
    void playMusic(Music music);

    /// Once a frame.
    void update(float seconds);

private:
    [[nodiscard]] std::string pathOf(std::string_view name) const;

    struct Recent {
        float restFor = 0;
        float volume = 0;
    };

    AudioOutput* m_output;
    std::string m_folder;
    float m_effectsGain = 1;
    float m_musicGain = 1;
    std::array<Recent, kSoundNames.size()> m_recent{};
    std::optional<Music> m_playing;
    std::optional<Music> m_wanted;
    float m_fade = 0;
};

}  // namespace snakeway
