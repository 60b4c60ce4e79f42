#include "client/input/bindings.hpp"

#include <algorithm>
#include <cassert>
#include <cctype>

#include "client/ports/window.hpp"
#include "protocol/text/translate.hpp"
#include "protocol/text/words.hpp"

namespace snakeway {
namespace {

/// From Key::Up on.
// clang-format off
constexpr std::array kWordKeys{
    Phrase("key|Up"), Phrase("key|Down"), Phrase("key|Left"), Phrase("key|Right"), Phrase("key|Space"),
    Phrase("key|Enter"), Phrase("key|Escape"), Phrase("key|Tab"), Phrase("key|Backspace"),
    Phrase("key|Insert"), Phrase("key|Delete"), Phrase("key|Home"), Phrase("key|End"), Phrase("key|Page Up"),
    Phrase("key|Page Down"), Phrase("key|Left Shift"), Phrase("key|Right Shift"), Phrase("key|Left Ctrl"),
    Phrase("key|Right Ctrl"), Phrase("key|Left Alt"), Phrase("key|Right Alt"), Phrase("key|Comma"),
    Phrase("key|Period"), Phrase("key|Slash"), Phrase("key|Backslash"), Phrase("key|Semicolon"),
    Phrase("key|Quote"), Phrase("key|Backquote"), Phrase("key|Left Bracket"), Phrase("key|Right Bracket"),
    Phrase("key|Minus"), Phrase("key|Equal"), Phrase("key|Num Plus"), Phrase("key|Num Minus"),
};
// clang-format on
static_assert(kWordKeys.size() == static_cast<std::size_t>(Key::None) - static_cast<std::size_t>(Key::Up));

bool isNumpadDigit(Key key) {
    return key >= Key::Numpad0 && key <= Key::Numpad9;
}

int stepsFrom(Key first, Key key) {
    return static_cast<int>(key) - static_cast<int>(first);
}

}  // namespace

std::string nameOf(Key key) {
    assert(key != Key::None);
    if (key <= Key::Z) {
        return {static_cast<char>('A' + stepsFrom(Key::A, key))};
    }
    if (key <= Key::Digit9) {
        return std::to_string(stepsFrom(Key::Digit0, key));
    }
    if (key <= Key::Numpad9) {
        return "Num " + std::to_string(stepsFrom(Key::Numpad0, key));
    }
    if (key <= Key::F12) {
        return "F" + std::to_string(stepsFrom(Key::F1, key) + 1);
    }
    const std::string_view noted = kWordKeys[stepsFrom(Key::Up, key)].english;
    return std::string(noted.substr(noted.find('|') + 1));
}

std::string labelOf(Key key, const Window& window) {
    const bool moves = key <= Key::Z || (key >= Key::Comma && key <= Key::Equal);
    if (const std::string legend = moves ? window.legendOf(key) : ""; !legend.empty()) {
        return capitalised(legend);
    }
    return key >= Key::Up       ? tr(kWordKeys[stepsFrom(Key::Up, key)])
           : isNumpadDigit(key) ? tr("key|Num {0}", stepsFrom(Key::Numpad0, key))
                                : nameOf(key);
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
        return tr("Arrow keys");
    }
    const auto next = [&](Action action) {
        // "Num 8 4 5 6" names the number pad once.
        const Key key = keys[static_cast<std::size_t>(action)];
        return isNumpadDigit(keys.front()) && isNumpadDigit(key)
                   ? std::to_string(stepsFrom(Key::Numpad0, key))
                   : labelOf(key, window);
    };
    return tr("keys for up, left, down and right|{0} {1} {2} {3}", labelOf(keys.front(), window),
              next(Action::Left), next(Action::Down), next(Action::Right));
}

}  // namespace snakeway
