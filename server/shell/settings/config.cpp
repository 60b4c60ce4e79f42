#include "server/shell/settings/config.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/text/words.hpp"
#include "server/shell/settings/setting.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/program/password.hpp"
#include "system/program/toml_text.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kMaxFaultsShown = 10;

/// One value of a file, under its dotted key.
struct FileEntry {
    std::string key;
    const toml::node* value = nullptr;
};

void collectEntries(const toml::table& table, const std::string& prefix, std::vector<FileEntry>& entries) {
    for (const auto& [key, value] : table) {
        const std::string path = prefix + std::string(key.str());
        // No setting is more than one section deep, so a deeper table is reported as it stands.
        if (value.is_table() && prefix.empty()) {
            collectEntries(*value.as_table(), path + ".", entries);
        } else {
            entries.push_back({path, &value});
        }
    }
}

bool takesNumber(const Setting& setting) {
    return setting.value.type == SettingType::Number || setting.value.type == SettingType::Seconds;
}

/// A value as it would be typed after --set. Only a number's setting takes 1_000 or 0x10 for a number.
std::string asTyped(const Setting& setting, const toml::node& value, std::string_view file) {
    if (value.is_string()) {
        return value.as_string()->get();
    }
    if (value.is_integer() && takesNumber(setting)) {
        return std::to_string(value.as_integer()->get());
    }
    const std::size_t begin = offsetOf(file, value.source().begin);
    return std::string(file.substr(begin, offsetOf(file, value.source().end) - begin));
}

std::string tomlValue(const Setting& setting, const ServerSettings& settings) {
    std::string text = setting.value.write(settings);
    const bool digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (setting.value.type == SettingType::Switch || (takesNumber(setting) && digits)) {
        return text;
    }
    return tomlText(toml::value(text));
}

class SettingsLoader {
public:
    void readFile(const std::string& path) {
        const Result<std::string> text = readSmallFile(path);
        if (!text) {
            note("--config", text.problem());
            return;
        }
        const auto parsed = parseToml(*text);
        if (const auto* fault = std::get_if<TomlFault>(&parsed); fault == nullptr) {
            readTable(std::get<toml::table>(parsed), *text, path);
        } else if (fault->line == 0) {
            note("--config", Problem{fmt::format("{}: {}; is it the right file?", path, fault->message)});
        } else {
            m_faults.push_back(fmt::format(
                "{}:{}: {}. The file must be TOML, saved as UTF-8, with text in quotes: mode = \"snake\"",
                path, fault->line, fault->message));
        }
    }

    void readAssignment(const Assignment& assignment) {
        const std::string_view text = assignment.text;
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) {
            m_faults.push_back(fmt::format("{}: {} has no value. Write KEY=VALUE, such as match.seconds=60.",
                                           assignment.origin, inQuotes(text)));
        } else if (const Setting* setting = find(withoutBlanks(text.substr(0, equals)), assignment.origin)) {
            note(assignment.origin, assign(m_settings, *setting, text.substr(equals + 1)));
        }
    }

    void readEnvironment() {
        if (!m_settings.passwordFile.empty()) {
            return;
        }
        if (const Result<std::string> password = passwordFromEnvironment()) {
            m_settings.options.password = *password;
        } else {
            m_faults.push_back(password.problem().message);
        }
    }

    Result<ServerSettings> finish() {
        if (m_faults.empty()) {
            return m_settings;
        }
        m_faults.resize(std::min(m_faults.size(), kMaxFaultsShown));
        return Problem{fmt::format("{}", fmt::join(m_faults, "\n")), kExitUsage};
    }

private:
    void readTable(const toml::table& table, std::string_view text, const std::string& path) {
        std::vector<FileEntry> entries;
        collectEntries(table, "", entries);
        const auto lineOf = [](const FileEntry& entry) { return entry.value->source().begin.line; };
        std::ranges::stable_sort(entries, {}, lineOf);
        const std::string folder = pathOf(path).parent_path().string();
        for (const FileEntry& entry : entries) {
            if (m_faults.size() >= kMaxFaultsShown) {
                return;
            }
            // It is how --check-config writes that there is none.
            if (entry.key == "password_file" && entry.value->value<std::string_view>() == "") {
                continue;
            }
            const std::string where = fmt::format("{}:{}", path, lineOf(entry));
            const Setting* setting = find(entry.key, where);
            if (setting != nullptr && entry.value->is_value()) {
                note(where, assign(m_settings, *setting, asTyped(*setting, *entry.value, text), folder));
            } else if (setting != nullptr) {
                note(where,
                     Problem{fmt::format("{} takes one value: {}.", entry.key, setting->value.allowed)});
            }
        }
    }

    const Setting* find(std::string_view key, const std::string& where) {
        const Result<const Setting*> setting = findSetting(key);
        if (!setting) {
            note(where, setting.problem());
            return nullptr;
        }
        return *setting;
    }

    void note(const std::string& where, const std::optional<Problem>& problem) {
        if (problem) {
            m_faults.push_back(where + ": " + problem->message);
        }
    }

    ServerSettings m_settings;
    std::vector<std::string> m_faults;
};

void makeSolo(ServerSettings& settings) {
    settings.options.solo = true;
    settings.options.password.clear();
    settings.bind = "127.0.0.1";
    settings.port = 0;
    settings.web = false;
    settings.discovery = DiscoveryScope::Off;
}

}  // namespace

Result<ServerSettings> loadSettings(const HostRequest& request) {
    SettingsLoader loader;
    if (!request.configFile.empty()) {
        loader.readFile(request.configFile);
    }
    for (const Assignment& assignment : request.assignments) {
        loader.readAssignment(assignment);
    }
    if (!request.solo) {
        loader.readEnvironment();
    }
    Result<ServerSettings> settings = loader.finish();
    if (settings && request.solo) {
        makeSolo(*settings);
    }
    return settings;
}

std::string settingsAsToml(const ServerSettings& settings) {
    std::string text;
    std::string section;
    for (const Setting& setting : settingTable()) {
        const std::size_t dot = setting.key.find('.');
        if (dot != std::string::npos && setting.key.substr(0, dot) != section) {
            section = setting.key.substr(0, dot);
            text += fmt::format("\n[{}]\n", section);
        }
        text += fmt::format("# {}\n{} = {}\n", setting.help, setting.key.substr(dot + 1),
                            tomlValue(setting, settings));
    }
    return text;
}

std::string settingsHelp() {
    std::string text = "Settings, for --set KEY=VALUE and the --config file, with their defaults:\n";
    for (const Setting& setting : settingTable()) {
        text += fmt::format("  {} = {}\n      {}\n      Takes {}.\n", setting.key, tomlValue(setting, {}),
                            setting.help, setting.value.allowed);
    }
    return text;
}

}  // namespace snakeway
