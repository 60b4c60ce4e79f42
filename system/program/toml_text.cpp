#include "system/program/toml_text.hpp"

#include <algorithm>
#include <sstream>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"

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

std::size_t offsetOf(std::string_view text, toml::source_position position) {
    std::size_t offset = text.size() - withoutByteOrderMark(text).size();
    for (toml::source_position at{1, 1}; at < position && offset < text.size();) {
        at = text[offset] == '\n' ? toml::source_position{at.line + 1, 1}
                                  : toml::source_position{at.line, at.column + 1};
        // Columns count characters.
        ++offset;
        while (offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U) {
            ++offset;
        }
    }
    return offset;
}

std::string tomlText(const toml::node& value) {
    std::ostringstream text;
    text << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string withTomlValue(std::string text, const std::string& section, const std::string& key,
                          const toml::node& value) {
    const toml::table file = toml::parse(text);
    if (const toml::node* old = file[section][key].node()) {
        const std::size_t begin = offsetOf(text, old->source().begin);
        return text.replace(begin, offsetOf(text, old->source().end) - begin, tomlText(value));
    }
    const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string line = key + " = " + tomlText(value);
    const toml::table* table = file[section].as_table();
    if (table == nullptr) {
        if (!text.empty()) {
            text += text.ends_with('\n') ? newline : newline + newline;
        }
        return text + "[" + section + "]" + newline + line + newline;
    }
    const std::size_t begin = offsetOf(text, table->source().begin);
    if (table->is_inline()) {
        return text.insert(begin + 1, " " + line + (table->empty() ? " " : ","));
    }
    std::size_t last = begin;
    for (const auto& [name, node] : *table) {
        last = std::max(last, offsetOf(text, node.source().end));
    }
    // A section with no header is made of dotted keys.
    return text.insert(std::min(text.find_first_of("\r\n", last), text.size()),
                       newline + (text[begin] == '[' ? "" : section + ".") + line);
}

}  // namespace snakeway
