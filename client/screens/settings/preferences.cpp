#include "screens/settings/preferences.hpp"

#include <functional>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "link/text.hpp"
#include "program/files.hpp"
#include "program/path.hpp"
#include "program/typed_text.hpp"

namespace snakeway {
namespace {

constexpr int kLongestAddress = 260;
constexpr std::size_t kLargestFileKiB = 16;
/// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr int kMostDots = 2000;

/// One line of the file: how it is written, and how it is read back.
struct StoredValue {
    std::string section;
    std::string key;
    std::string allowed;
    std::function<void(toml::table& section, const std::string& key)> write;
    std::function<bool(const toml::node&)> read;
};

template <typename Value>
StoredValue plainValue(std::string section, std::string key, std::string allowed, Value& value,
                       std::function<std::optional<Value>(const toml::node&)> parse) {
    return {std::move(section), std::move(key), std::move(allowed),
            [&value](toml::table& table, const std::string& name) {
                if constexpr (std::is_same_v<Value, Key>) {
                    table.insert(name, nameOf(value));
                } else {
                    table.insert(name, value);
                }
            },
            [&value, parse = std::move(parse)](const toml::node& node) {
                const std::optional<Value> parsed = parse(node);
                value = parsed.value_or(value);
                return parsed.has_value();
            }};
}

StoredValue numberValue(std::string section, std::string key, int& value, int least, int most) {
    return plainValue<int>(std::move(section), std::move(key),
                           fmt::format("a whole number from {} to {}", least, most), value,
                           [=](const toml::node& node) {
                               const auto number = node.is_number() ? node.value<int>() : std::nullopt;
                               return number >= least && number <= most ? number : std::nullopt;
                           });
}

StoredValue switchValue(std::string section, std::string key, bool& value) {
    return plainValue<bool>(std::move(section), std::move(key), "true or false", value,
                            [](const toml::node& node) { return node.value_exact<bool>(); });
}

std::optional<std::string> storedName(const toml::node& node) {
    const auto name = visibleText("a name", node.value_or(std::string_view()), kMaxNameCharacters);
    return name ? std::optional(*name) : std::nullopt;
}

std::optional<Key> storedKey(const toml::node& node) {
    const auto key = keyNamed(node.value_or(std::string_view()));
    return key && canBind(*key) ? key : std::nullopt;
}

StoredValue serverList(std::vector<std::string>& servers) {
    return {"join", "recent", "a list of addresses in quotes",
            [&servers](toml::table& table, const std::string& name) {
                toml::array list;
                list.insert(list.end(), servers.begin(), servers.end());
                table.insert(name, std::move(list));
            },
            [&servers](const toml::node& node) {
                const toml::array* list = node.as_array();
                if (list == nullptr ||
                    !std::all_of(list->begin(), list->end(), std::mem_fn(&toml::node::is_string))) {
                    return false;
                }
                for (std::size_t i = 0; i < std::min(list->size(), kMostRecentServers); ++i) {
                    servers.push_back(cleanText(**list->get_as<std::string>(i), kLongestAddress));
                }
                return true;
            }};
}

std::vector<StoredValue> storedValuesOf(Preferences& values) {
    std::vector<StoredValue> stored{
        numberValue("sound", "effects", values.effectsVolume, 0, 100),
        numberValue("sound", "music", values.musicVolume, 0, 100),
        switchValue("display", "fullscreen", values.fullscreen),
        switchValue("display", "reduced_motion", values.reducedMotion),
        numberValue("display", "frame_rate", values.frameRate, 30, 360),
        serverList(values.recentServers),
    };
    for (std::size_t player = 0; player < kMaxLocalPlayers; ++player) {
        const std::string section = fmt::format("player{}", player + 1);
        stored.push_back(plainValue<std::string>(
            section, "name", fmt::format("a name in quotes, of 1 to {} characters", kMaxNameCharacters),
            values.names[player], storedName));
        for (std::size_t action = 0; action < kActionCount; ++action) {
            stored.push_back(
                plainValue<Key>(section, std::string(kActionNames[action]),
                                "a key that is free for steering, such as \"W\" or \"Left Shift\"",
                                values.keys[player][action], storedKey));
        }
    }
    return stored;
}

/// What is wrong, by line.
std::map<unsigned, std::string> readPreferences(const toml::table& file, Preferences& values) {
    const std::vector<StoredValue> stored = storedValuesOf(values);
    std::map<unsigned, std::string> faults;
    for (const auto& [section, content] : file) {
        if (!content.is_table()) {
            faults[content.source().begin.line] = fmt::format("\"{}\" is in no [section]", section.str());
            continue;
        }
        for (const auto& [key, node] : *content.as_table()) {
            const auto match = std::ranges::find_if(
                stored, [wanted = std::pair(section.str(), key.str())](const StoredValue& value) {
                    return value.section == wanted.first && value.key == wanted.second;
                });
            if (match == stored.end()) {
                faults[node.source().begin.line] =
                    fmt::format("[{}] has no setting \"{}\"", section.str(), key.str());
            } else if (!match->read(node)) {
                faults[node.source().begin.line] =
                    fmt::format("\"{}\" must be {}", key.str(), match->allowed);
            }
        }
    }
    return faults;
}

std::optional<Key> keyBoundTwice(const KeySets& sets) {
    std::set<Key> seen;
    for (const KeySet& keys : sets) {
        for (const Key key : keys) {
            if (!seen.insert(key).second) {
                return key;
            }
        }
    }
    return std::nullopt;
}

/// What follows the file's name in a message, if anything is wrong.
std::optional<std::string> loadPreferences(const std::string& path, Preferences& values) {
    const auto bytes = readBytes(path, kLargestFileKiB * 1024 + 1);
    if (!bytes) {
        return ": " + bytes.problem().message;
    }
    if (bytes->size() > kLargestFileKiB * 1024) {
        return fmt::format(": it is over {} KiB, which is too much to be settings", kLargestFileKiB);
    }
    if (std::ranges::count(*bytes, '.') > kMostDots) {
        return fmt::format(": it has over {} dots, which is too many to be settings", kMostDots);
    }
    try {
        const auto faults = readPreferences(toml::parse(std::string(bytes->begin(), bytes->end())), values);
        if (!faults.empty()) {
            return fmt::format(", line {}: {}", faults.begin()->first, faults.begin()->second);
        }
    } catch (const toml::parse_error& error) {
        return fmt::format(", line {}: {} (it must be TOML, saved as UTF-8)", error.source().begin.line,
                           error.description());
    }
    if (const auto twice = keyBoundTwice(values.keys)) {
        return fmt::format(": the key \"{}\" has two jobs", nameOf(*twice));
    }
    return std::nullopt;
}

/// By renaming, so that a crash or a second copy of the game never leaves half a file.
std::optional<Problem> replaceFile(const std::filesystem::path& path, const std::string& text) {
    const std::string draft = fmt::format("{}.{:x}", path.string(), std::random_device()());
    if (auto problem = makeFolder(path.parent_path().string())) {
        return problem;
    }
    if (auto problem = writeBytes(draft, Bytes(text.begin(), text.end()))) {
        return problem;
    }
    std::error_code error;
    std::filesystem::rename(pathOf(draft), path, error);
    if (!error) {
        return std::nullopt;
    }
    Problem problem = fileProblem("replace", path.string());
    std::filesystem::remove(pathOf(draft), error);
    return problem;
}

}  // namespace

void Preferences::rememberServer(const std::string& address) {
    std::erase(recentServers, address);
    recentServers.insert(recentServers.begin(), address);
    recentServers.resize(std::min(recentServers.size(), kMostRecentServers));
}

PreferenceFile::PreferenceFile(const std::string& dataFolder, Preferences defaults)
    : m_path((pathOf(dataFolder) / "settings.toml").string()), m_values(std::move(defaults)) {
    std::error_code missing;
    if (std::filesystem::exists(pathOf(m_path), missing)) {
        if (const auto fault = loadPreferences(m_path, m_values)) {
            m_damage =
                Problem{m_path + *fault +
                        ". The file is kept as it is, and no changes are saved until you mend or delete it."};
        }
    }
    m_saved = m_values;
}

std::optional<Problem> PreferenceFile::save() {
    if (m_damage || m_values == m_saved) {
        return std::nullopt;
    }
    m_saved = m_values;
    toml::table file;
    for (const StoredValue& value : storedValuesOf(m_values)) {
        value.write(*file.emplace<toml::table>(value.section).first->second.as_table(), value.key);
    }

    std::ostringstream text;
    text << file << '\n';
    auto problem = replaceFile(pathOf(m_path), text.str());
    if (problem) {
        problem->message = "Your changes last only until you quit: " + problem->message;
    }
    return problem;
}

}  // namespace snakeway
