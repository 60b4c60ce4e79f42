#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/base/result.hpp"
#include "common/world/input.hpp"

namespace snakeway::cli {

/// In quotes, and escaped.
[[nodiscard]] std::string jsonString(std::string_view text);

[[nodiscard]] std::string_view nameOf(Direction direction);

inline constexpr std::size_t kLongestBotLine = std::size_t{64} << 10U;

/// One line of a bot's input. It may say several things.
struct BotCommand {
    std::optional<Direction> turn;
    /// From -kFullSteer to kFullSteer.
    std::optional<std::pair<std::int8_t, std::int8_t>> move;
    std::optional<bool> boost;
    std::optional<std::string> chat;
};

[[nodiscard]] Result<BotCommand> parseBotCommand(std::string_view line);

}  // namespace snakeway::cli
