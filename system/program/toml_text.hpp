#pragma once

#include <string>
#include <string_view>
#include <variant>

#include <toml++/toml.h>

namespace snakeway {

struct TomlFault {
    /// From 1; 0 where the fault is the whole text's.
    unsigned line = 0;
    /// Safe to print, and with no full stop.
    std::string message;
};

/// Parses text that may be hostile.
[[nodiscard]] std::variant<toml::table, TomlFault> parseToml(std::string_view text);

/// Where a position of the parsed `text` is, in bytes.
[[nodiscard]] std::size_t offsetOf(std::string_view text, toml::source_position position);

/// A value as a file would have it, on one line.
[[nodiscard]] std::string tomlText(const toml::node& value);

/// `text` with one value replaced or added, and every other byte as it was. It must be TOML in which
/// `section` is a table or is missing.
[[nodiscard]] std::string withTomlValue(std::string text, const std::string& section, const std::string& key,
                                        const toml::node& value);

}  // namespace snakeway
