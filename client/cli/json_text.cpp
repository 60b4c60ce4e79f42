#include "client/cli/json_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"

namespace snakeway::cli {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 4> kDirectionNames{"up", "right", "down", "left"};

std::optional<Direction> directionOf(const json& value) {
    const auto* name = std::ranges::find(kDirectionNames, value.is_string() ? value.get<std::string>() : "");
    if (name == kDirectionNames.end()) {
        return std::nullopt;
    }
    return static_cast<Direction>(name - kDirectionNames.begin());
}

bool isAxis(const json& value) {
    return value.is_number() && std::abs(value.get<double>()) <= 1;
}

std::int8_t steerOf(const json& axis) {
    return static_cast<std::int8_t>(std::lround(axis.get<double>() * kFullSteer));
}

std::optional<Problem> readMember(const std::string& key, const json& value, BotCommand& command) {
    if (key == "turn") {
        command.turn = directionOf(value);
        if (!command.turn) {
            return Problem{R"("turn" must be "up", "down", "left" or "right")"};
        }
    } else if (key == "move") {
        if (!value.is_array() || value.size() != 2 || !isAxis(value[0]) || !isAxis(value[1])) {
            return Problem{R"("move" must be [dx, dy], each from -1 to 1)"};
        }
        command.move = {steerOf(value[0]), steerOf(value[1])};
    } else if (key == "boost") {
        if (!value.is_boolean()) {
            return Problem{R"("boost" must be true or false)"};
        }
        command.boost = value.get<bool>();
    } else if (key == "chat") {
        if (!value.is_string()) {
            return Problem{R"("chat" must be a string)"};
        }
        command.chat = value.get<std::string>();
        if (const auto text = fittingText(R"("chat")", *command.chat, kMaxChatCharacters); !text) {
            return text.problem();
        }
    } else {
        return Problem{jsonString(cleanText(key, kMaxNameCharacters)) +
                       R"( is not one of "turn", "move", "boost" and "chat")"};
    }
    return std::nullopt;
}

}  // namespace

std::string jsonString(std::string_view text) {
    return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string_view nameOf(Direction direction) {
    return kDirectionNames[static_cast<std::size_t>(direction)];
}

Result<BotCommand> parseBotCommand(std::string_view line) {
    if (line.size() > kLongestBotLine) {
        return Problem{"it is longer than " + std::to_string(kLongestBotLine >> 10U) + " KiB"};
    }
    const json object = json::parse(line, nullptr, false);
    if (!object.is_object()) {
        return Problem{R"(it is not one JSON object in UTF-8, such as {"turn":"left"})"};
    }
    BotCommand command;
    for (const auto& [key, value] : object.items()) {
        if (const std::optional<Problem> problem = readMember(key, value, command)) {
            return *problem;
        }
    }
    return command;
}

}  // namespace snakeway::cli
