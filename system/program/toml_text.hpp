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

}  // namespace snakeway
