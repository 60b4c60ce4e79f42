#pragma once

#include "client/ports/audio_output.hpp"
#include "client/ports/clock.hpp"
#include "client/ports/services.hpp"
#include "client/ports/storage.hpp"
#include "client/ports/window.hpp"

namespace snakeway {

/// All that the game needs of a machine. Each must outlive the game.
struct Ports {
    Window& window;
    AudioOutput& speakers;
    Services& services;
    PreferenceStore& preferenceStore;
    ReplayStore& replays;
    Clocks clocks;
};

}  // namespace snakeway
