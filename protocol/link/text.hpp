#pragma once

#include <string>
#include <string_view>

namespace snakeway {

inline constexpr int kMaxNameCharacters = 16;
inline constexpr int kMaxChatCharacters = 200;

/// One line of visible NFC UTF-8, of at most `maxCharacters` code points: no control characters,
/// direction overrides, invalid bytes, or spaces at the ends. It may come out empty.
[[nodiscard]] std::string cleanText(std::string_view text, int maxCharacters);

}  // namespace snakeway
