#pragma once

#include <string>
#include <vector>

#include "common/arenas/arena_map.hpp"
#include "common/modes/modes.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {

/// One line of a how-to-play card, with the thing that it is about.
struct Tip {
    Look look;
    Phrase text;
};

struct SwitchText {
    /// As in its ModeSwitch.
    std::string_view key;
    Phrase label;
    Phrase help;
};

/// All that people read about a mode.
struct ModeText {
    Mode mode;
    Phrase title;
    Phrase summary;
    std::vector<Tip> tips;
    std::vector<SwitchText> switches;
};

[[nodiscard]] const ModeText& textOf(Mode mode);
[[nodiscard]] const SwitchText& textOf(const ModeSwitch& option);
/// Translated.
[[nodiscard]] std::string titleOf(Mode mode);

/// The cause and the cure, to follow the file's name and the line.
[[nodiscard]] std::string describe(const ArenaError& error);

}  // namespace snakeway
