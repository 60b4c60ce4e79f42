#include "server/shell/settings/setting.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "protocol/text/words.hpp"
#include "system/os/path.hpp"

namespace snakeway {
namespace {

/// Absolute, so that printed settings mean the same wherever they are saved.
std::string pathFrom(const std::string& folder, const std::string& path) {
    std::error_code ignored;
    return std::filesystem::absolute(pathOf(folder) / pathOf(path), ignored).string();
}

}  // namespace

Result<const Setting*> findSetting(std::string_view key) {
    std::vector<std::string> keys;
    for (const Setting& setting : settingTable()) {
        if (setting.key == key) {
            return &setting;
        }
        keys.push_back(setting.key);
    }
    if (lowerCase(key).ends_with("password")) {
        return Problem{
            "a password is not a setting, so that nothing prints it. Put it in SNAKEWAY_PASSWORD, or in a "
            "file of its own and name that with password_file."};
    }
    return Problem{
        fmt::format("there is no setting {}. The nearest is {}; `snakeway-server --help` lists them all.",
                    inQuotes(key), nearestWord(key, keys))};
}

std::optional<Problem> assign(ServerSettings& settings, const Setting& setting, std::string_view text,
                              const std::string& folder) {
    const SettingValue& kind = setting.value;
    std::string value(withoutBlanks(text));
    if (std::ranges::count(kind.choices, lowerCase(value)) > 0) {
        value = lowerCase(value);
    } else if (kind.namesFile && !value.empty()) {
        value = pathFrom(folder, value);
    }
    ServerSettings changed = settings;
    if (const std::optional<Problem> problem = kind.read(changed, value)) {
        const std::string cause = problem->message.empty() ? "" : " (" + problem->message + ")";
        return Problem{
            fmt::format("{} cannot be {}{}. It takes {}.", setting.key, inQuotes(text), cause, kind.allowed)};
    }
    settings = std::move(changed);
    return std::nullopt;
}

std::vector<SettingView> viewOf(const ServerSettings& settings) {
    std::vector<SettingView> views;
    for (const Setting& setting : settingTable()) {
        const std::string value = setting.value.write(settings);
        int number = 0;
        std::from_chars(value.data(), value.data() + value.size(), number);
        views.push_back({.key = setting.key,
                         .label = setting.label,
                         .help = setting.help,
                         .type = setting.value.type,
                         .choices = setting.value.choices,
                         .zeroMeans = setting.value.zeroMeans,
                         .value = value,
                         .number = number,
                         .mode = setting.mode,
                         .onPanel = setting.reach == Reach::Panel});
    }
    return views;
}

}  // namespace snakeway
