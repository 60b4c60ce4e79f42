#pragma once

#include <string>

namespace snakeway {

/// The speakers. Sounds are WAV files, known by their paths. Volumes run from 0 to 1.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    /// Keeps a mono effect in memory. False if the file is missing or damaged.
    [[nodiscard]] virtual bool loadEffect(const std::string& path) = 0;
    /// False if the file is missing or damaged. Music is streamed, not kept.
    [[nodiscard]] virtual bool checkMusic(const std::string& path) = 0;

    /// Over whatever else is playing. `pan` is from -1 (left) to 1; a `pitch` of 1 is as recorded.
    virtual void playEffect(const std::string& path, float volume, float pitch, float pan) = 0;
    /// Loops it, in place of the music before.
    virtual void playMusic(const std::string& path) = 0;
    virtual void setMusicVolume(float volume) = 0;
};

}  // namespace snakeway
