#pragma once

#include <filesystem>
#include <string>

namespace snakeway {

/// Give std::filesystem this, never a plain string: our text is UTF-8, but on Windows some standard
/// libraries take a string to be in the C locale.
[[nodiscard]] inline std::filesystem::path pathOf(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace snakeway
