#pragma once

#include <span>
#include <string>

#include "client/desktop/platform/sfml_versions.hpp"
#include "client/ports/input_events.hpp"

namespace snakeway {

/// Key::None for a key that the game does not know. It goes by the key's place from SFML 2.6 on, so that
/// WASD is the same four keys on every layout; 2.5 knows only what the layout prints on it.
[[nodiscard]] Key keyOf(const sfml::KeyEvent& event);

/// What the layout prints on a key; empty where the key is known by that already.
[[nodiscard]] std::string legendOf(Key key);

/// Keys that follow one another both in SFML's enum and in ours.
template <typename Code>
struct KeyRun {
    Code from;
    Key to;
    int count = 1;
};

template <typename Code>
[[nodiscard]] Key keyAmong(std::span<const KeyRun<Code>> runs, Code code) {
    for (const auto& [from, to, count] : runs) {
        if (const int step = static_cast<int>(code) - static_cast<int>(from); step >= 0 && step < count) {
            return static_cast<Key>(static_cast<int>(to) + step);
        }
    }
    return Key::None;
}

}  // namespace snakeway
