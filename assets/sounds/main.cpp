#include <cstdio>
#include <span>
#include <string>

#include "assets/sounds/score.hpp"

namespace {

template <typename Kind>
bool saveAll(const std::string& folder, std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string path = folder + "/" + std::string(names[index]) + ".wav";
        const auto [track, peak] = snakeway::synth::record(static_cast<Kind>(index));
        if (!track.save(path, peak)) {
            std::perror(path.c_str());
            return false;
        }
    }
    return true;
}

}  // namespace

/// The build runs this to synthesise every sound of the game.
int main(int argc, char** argv) {
    using namespace snakeway;
    if (argc != 2) {
        std::fputs("usage: snakeway-synth FOLDER\n", stderr);
        return 2;
    }
    return saveAll<Sound>(argv[1], kSoundNames) && saveAll<Music>(argv[1], kMusicNames) ? 0 : 1;
}
