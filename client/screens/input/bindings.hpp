#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "link/notices.hpp"
#include "screens/input/events.hpp"

namespace snakeway {

/// The first four are in the order of Direction.
enum class Action : std::uint8_t { Up, Right, Down, Left, Boost };

inline constexpr std::size_t kActionCount = 5;
inline constexpr std::array<std::string_view, kActionCount> kActionNames{"up", "right", "down", "left",
                                                                         "boost"};

/// The keys that one person steers with, by Action.
using KeySet = std::array<Key, kActionCount>;
using KeySets = std::array<KeySet, kMaxLocalPlayers>;

inline constexpr KeySets kDefaultKeys{{
    {Key::Up, Key::Right, Key::Down, Key::Left, Key::Space},
    {Key::W, Key::D, Key::S, Key::A, Key::LeftShift},
    {Key::I, Key::L, Key::K, Key::J, Key::N},
    {Key::Numpad8, Key::Numpad6, Key::Numpad5, Key::Numpad4, Key::Numpad0},
}};

class Window;

/// As on a US keyboard: "Left Shift".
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
