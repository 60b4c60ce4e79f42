#include "system/program/toml_text.hpp"

#include <algorithm>

#include "protocol/text/text.hpp"

namespace snakeway {

std::variant<toml::table, TomlFault> parseToml(std::string_view text) {
    // Each dot of a key is a table deeper. toml++ 3.4 and older put no limit on that, and overflow the stack.
    constexpr int kMostDots = 2000;
    if (std::ranges::count(text, '.') > kMostDots) {
        return TomlFault{
            0, "it has over " + std::to_string(kMostDots) + " dots, which is too many to be settings"};
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        return TomlFault{error.source().begin.line, cleanText(error.description(), kMaxChatCharacters)};
    }
}

}  // namespace snakeway
