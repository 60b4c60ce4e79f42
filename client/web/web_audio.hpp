#pragma once

#include "client/ports/audio_output.hpp"
#include "client/web/page.hpp"

namespace snakeway {

/// The page fetches sounds once play has begun, and is silent until then.
class WebAudio final : public AudioOutput {
public:
    bool loadEffect(const std::string& /*path*/) override { return true; }
    bool checkMusic(const std::string& /*path*/) override { return true; }
    void playEffect(const std::string& path, float volume, float pitch, float pan) override {
        pagePlayEffect(path.c_str(), volume, pitch, pan);
    }
    void playMusic(const std::string& path) override { pagePlayMusic(path.c_str()); }
    void setMusicVolume(float volume) override { pageSetMusicVolume(volume); }
};

}  // namespace snakeway
