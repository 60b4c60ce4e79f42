#include "server/shell/settings/values.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "protocol/discovery/server_card.hpp"
#include "protocol/text/mode_text.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/net/address.hpp"
#include "system/os/files.hpp"
#include "system/program/password.hpp"

namespace snakeway {
namespace {

using Refusal = std::optional<Problem>;

constexpr std::string_view kCupName = "cup";

Refusal refuseUnless(bool allowed) {
    return allowed ? Refusal() : Problem{};
}

std::optional<std::int64_t> numberIn(const std::string& text, const NumberRange& range) {
    std::int64_t number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool valid = error == std::errc() && stop == end && number >= range.min && number <= range.max;
    return valid ? std::optional(number) : std::nullopt;
}

SettingValue describeRange(const NumberRange& range) {
    SettingValue value{.type = range.type, .zeroMeans = range.zeroMeans};
    value.allowed = fmt::format("a whole number from {} to {}", range.min, range.max);
    if (!range.zeroMeans.empty()) {
        value.allowed += fmt::format(" (0 is {})", range.zeroMeans);
    }
    for (const int step : range.steps) {
        value.choices.push_back(std::to_string(step));
    }
    return value;
}

Refusal readArena(ServerSettings& settings, const std::string& name) {
    settings.arena = name;
    settings.options.game.arena = builtInArena(name);
    if (settings.options.game.arena || name == kNoArena || name.empty()) {
        return refuseUnless(!name.empty());
    }
    const Result<std::string> text = readSmallFile(name);
    if (!text) {
        return text.problem();
    }
    auto parsed = parseArena(*text);
    if (const auto* error = std::get_if<ArenaError>(&parsed)) {
        const std::string line = error->line > 0 ? fmt::format(":{}", error->line) : "";
        return Problem{fmt::format("{}{}: {}", name, line, describe(*error))};
    }
    settings.options.game.arena = std::get<ArenaMap>(std::move(parsed));
    return std::nullopt;
}

}  // namespace

std::string modeText(const ServerOptions& options) {
    return std::string(options.cup ? kCupName : infoOf(options.mode).name);
}

SettingValue switchValue(const SettingField<bool>& field) {
    return {.type = SettingType::Switch,
            .allowed = "true or false",
            .choices = {"false", "true"},
            .write = [field](ServerSettings settings) { return field(settings) ? "true" : "false"; },
            .read =
                [field](ServerSettings& settings, const std::string& text) {
                    const std::string word = lowerCase(text);
                    field(settings) = word == "true" || word == "on" || word == "yes" || word == "1";
                    return refuseUnless(field(settings) || word == "false" || word == "off" || word == "no" ||
                                        word == "0");
                }};
}

SettingValue numberValue(const SettingField<int>& field, const NumberRange& range) {
    SettingValue value = describeRange(range);
    value.write = [field](ServerSettings settings) { return std::to_string(field(settings)); };
    value.read = [field, range](ServerSettings& settings, const std::string& text) {
        const std::optional<std::int64_t> number = numberIn(text, range);
        field(settings) = static_cast<int>(number.value_or(0));
        return refuseUnless(number.has_value());
    };
    return value;
}

SettingValue numberOr(const std::string& unset, const SettingField<std::optional<std::int64_t>>& field,
                      const NumberRange& range) {
    SettingValue value = describeRange(range);
    value.allowed = unset + ", or " + value.allowed;
    value.choices.push_back(unset);
    value.write = [=](ServerSettings settings) {
        return field(settings) ? std::to_string(*field(settings)) : unset;
    };
    value.read = [=](ServerSettings& settings, const std::string& text) {
        field(settings) = numberIn(text, range);
        return refuseUnless(field(settings) || text == unset);
    };
    return value;
}

SettingValue choiceValue(const std::vector<std::string>& names,
                         const std::function<std::size_t(ServerSettings)>& get,
                         const std::function<void(ServerSettings&, std::size_t)>& put) {
    return {.type = SettingType::Choice,
            .allowed = listOfChoices(names),
            .choices = names,
            .write = [=](const ServerSettings& settings) { return names.at(get(settings)); },
            .read =
                [=](ServerSettings& settings, const std::string& text) {
                    const auto found = std::ranges::find(names, text);
                    if (found != names.end()) {
                        put(settings, found - names.begin());
                    }
                    return refuseUnless(found != names.end());
                }};
}

SettingValue serverNameValue() {
    return {.allowed = fmt::format("1 to {} visible characters", kMaxServerNameCharacters),
            .write = [](const ServerSettings& settings) { return settings.options.name; },
            .read =
                [](ServerSettings& settings, const std::string& text) {
                    const Result<std::string> name = visibleText("it", text, kMaxServerNameCharacters);
                    settings.options.name = name ? *name : "";
                    return refuseUnless(static_cast<bool>(name));
                }};
}

SettingValue modeValue() {
    std::vector<std::string> names;
    for (const ModeInfo& info : allModes()) {
        names.emplace_back(info.name);
    }
    const std::size_t cup = names.size();
    names.emplace_back(kCupName);
    return choiceValue(
        names,
        [cup](const ServerSettings& settings) {
            return settings.options.cup ? cup : static_cast<std::size_t>(settings.options.mode);
        },
        [cup](ServerSettings& settings, std::size_t index) {
            settings.options.cup = index == cup;
            if (index != cup) {
                settings.options.mode = allModes()[index].mode;
            }
        });
}

SettingValue bindValue() {
    return {.allowed = "all, or one of this machine's IPv4 or IPv6 addresses, in numbers and with no port",
            .choices = {std::string(kEveryInterface)},
            .write = [](const ServerSettings& settings) { return settings.bind; },
            .read =
                [](ServerSettings& settings, const std::string& text) {
                    settings.bind = text;
                    return refuseUnless(text == kEveryInterface || parseIp(text));
                }};
}

SettingValue portValue() {
    SettingValue value = numberOr("auto", [](ServerSettings& settings) -> auto& { return settings.port; },
                                  {.max = std::numeric_limits<std::uint16_t>::max()});
    value.allowed = "auto, any, or a whole number from 1 to 65535";
    value.choices.emplace_back("any");
    value.write = [write = value.write](const ServerSettings& settings) {
        return settings.port == 0 ? "any" : write(settings);
    };
    value.read = [read = value.read](ServerSettings& settings, const std::string& text) {
        return read(settings, text == "any" ? "0" : text);
    };
    return value;
}

SettingValue passwordFileValue() {
    return {.allowed = "the path of a file whose first line is the password",
            .namesFile = true,
            .write = [](const ServerSettings& settings) { return settings.passwordFile; },
            .read = [](ServerSettings& settings, const std::string& path) -> Refusal {
                const Result<std::string> password = passwordFromFile(path);
                if (!password) {
                    return password.problem();
                }
                settings.passwordFile = path;
                settings.options.password = *password;
                return std::nullopt;
            }};
}

SettingValue arenaValue() {
    std::vector<std::string> names{std::string(kNoArena)};
    for (const std::string_view name : builtInArenaNames()) {
        names.emplace_back(name);
    }
    std::vector<std::string> allowed = names;
    allowed.emplace_back("the path of an arena file");
    return {.type = SettingType::Choice,
            .allowed = listOfChoices(allowed),
            .choices = names,
            .namesFile = true,
            .write = [](const ServerSettings& settings) { return settings.arena; },
            .read = readArena};
}

}  // namespace snakeway
