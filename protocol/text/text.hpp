#pragma once

#include <string>
#include <string_view>

namespace snakeway {

inline constexpr int kMaxNameCharacters = 16;
inline constexpr int kMaxServerNameCharacters = 40;
inline constexpr int kMaxChatCharacters = 200;
inline constexpr int kMaxPasswordCharacters = 4096;

/// One line of visible NFC UTF-8, of at most `maxCharacters` code points: no control characters,
/// direction overrides, invalid bytes, or spaces at the ends. It may come out empty.
[[nodiscard]] std::string cleanText(std::string_view text, int maxCharacters);

/// What both ends of a link compare, so that two passwords which read the same are the same.
[[nodiscard]] inline std::string normalPassword(std::string_view typed) {
    return cleanText(typed, kMaxPasswordCharacters);
}

/// Valid UTF-8 with no control characters or direction overrides. This holds for anything that
/// `cleanText` gave, under any version of Unicode.
[[nodiscard]] bool isPlainText(std::string_view text);

}  // namespace snakeway
