#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/ports/preferences.hpp"

namespace snakeway {

class Window;

/// As settings.toml stores it: in English, by its place on a US keyboard.
[[nodiscard]] std::string nameOf(Key key);
/// As on the keyboard in front of the player: W's place is "Z" in France.
[[nodiscard]] std::string labelOf(Key key, const Window& window);
/// In any case.
[[nodiscard]] std::optional<Key> keyNamed(std::string_view name);

/// False for the keys that run the game itself, such as Escape.
[[nodiscard]] bool canBind(Key key);

/// Whatever had `key` before takes the key that it replaces, so no action is ever left without one.
void rebind(KeySets& sets, std::size_t set, Action action, Key key);

/// "Arrow keys" or "W A S D".
[[nodiscard]] std::string steeringKeysOf(const KeySet& keys, const Window& window);

}  // namespace snakeway
