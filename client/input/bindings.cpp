#include "client/input/bindings.hpp"

#include <algorithm>
#include <cctype>

#include "client/ports/window.hpp"
#include "protocol/text/words.hpp"

namespace snakeway {
namespace {

/// From Key::Up on.
constexpr auto kWordKeys = std::to_array<std::string_view>(
    {"Up",           "Down",          "Left",        "Right",     "Space",      "Enter",    "Escape",
     "Tab",          "Backspace",     "Insert",      "Delete",    "Home",       "End",      "Page Up",
     "Page Down",    "Left Shift",    "Right Shift", "Left Ctrl", "Right Ctrl", "Left Alt", "Right Alt",
     "Comma",        "Period",        "Slash",       "Backslash", "Semicolon",  "Quote",    "Backquote",
     "Left Bracket", "Right Bracket", "Minus",       "Equal",     "Num Plus",   "Num Minus"});
static_assert(kWordKeys.size() == static_cast<std::size_t>(Key::None) - static_cast<std::size_t>(Key::Up));

}  // namespace

std::string nameOf(Key key) {
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::Z) {
        return {static_cast<char>('A' + after(Key::A))};
    }
    if (key <= Key::Digit9) {
        return std::to_string(after(Key::Digit0));
    }
    if (key <= Key::Numpad9) {
        return "Num " + std::to_string(after(Key::Numpad0));
    }
    if (key <= Key::F12) {
        return "F" + std::to_string(after(Key::F1) + 1);
    }
    return std::string(kWordKeys.at(after(Key::Up)));
}

std::string labelOf(Key key, const Window& window) {
    const bool moves = key <= Key::Z || (key >= Key::Comma && key <= Key::Equal);
    const std::string legend = moves ? window.legendOf(key) : "";
    return legend.empty() ? nameOf(key) : capitalised(legend);
}

std::optional<Key> keyNamed(std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (int code = 0; code < static_cast<int>(Key::None); ++code) {
        if (std::ranges::equal(nameOf(static_cast<Key>(code)), name, {}, lower, lower)) {
            return static_cast<Key>(code);
        }
    }
    return std::nullopt;
}

bool canBind(Key key) {
    return key != Key::Escape && key != Key::Enter && key != Key::Tab && key != Key::F3 && key != Key::F11 &&
           key != Key::T && key != Key::P;
}

void rebind(KeySets& sets, std::size_t set, Action action, Key key) {
    Key& slot = sets.at(set)[static_cast<std::size_t>(action)];
    const Key replaced = slot;
    for (KeySet& keys : sets) {
        std::ranges::replace(keys, key, replaced);
    }
    slot = key;
}

std::string steeringKeysOf(const KeySet& keys, const Window& window) {
    if (std::equal(keys.begin(), keys.end() - 1, kDefaultKeys[0].begin())) {
        return "Arrow keys";
    }
    std::string names;
    for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
        std::string name = labelOf(keys[static_cast<std::size_t>(action)], window);
        if (name.starts_with("Num ") && names.starts_with("Num ")) {
            name.erase(0, name.find(' ') + 1);
        }
        names += (names.empty() ? "" : " ") + name;
    }
    return names;
}

}  // namespace snakeway
