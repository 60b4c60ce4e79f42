#pragma once

#include "assets/sounds/synth.hpp"
#include "client/audio/sounds.hpp"

namespace snakeway::synth {

struct Recording {
    Track track;
    /// Its loudest sample, from 0 to 1. This sets the balance between the sounds.
    double peak = 0.5;
};

[[nodiscard]] Recording record(Sound sound);
[[nodiscard]] Recording record(Music music);

}  // namespace snakeway::synth
