#include "client/desktop/storage/preference_text.hpp"

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "client/input/bindings.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/program/toml_text.hpp"

namespace snakeway {
namespace {

constexpr int kLongestAddress = 260;

/// One line of the file: how it is written, and how it is read back.
struct StoredValue {
    std::string section;
    std::string key;
    std::string allowed;
    std::function<void(toml::table& section, const std::string& key)> write;
    std::function<bool(const toml::node&)> read;
    PreferenceKind kind = PreferenceKind::Chosen;
};

template <typename Value>
StoredValue plainValue(std::string section, std::string key, std::string allowed, Value& value,
                       std::function<std::optional<Value>(const toml::node&)> parse) {
    return {std::move(section), std::move(key), std::move(allowed),
            [&value](toml::table& table, const std::string& name) { table.insert(name, value); },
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

/// A key that is some other line's default swaps with it. `named` has the keys of the lines read so far.
StoredValue keyValue(std::string section, KeySets& sets, std::size_t player, std::size_t action,
                     std::shared_ptr<std::set<Key>> named) {
    return {std::move(section), std::string(kActionNames[action]),
            R"(a key that is free for steering and on no other line, such as "W" or "Left Shift")",
            [&key = sets[player][action]](toml::table& table, const std::string& name) {
                table.insert(name, nameOf(key));
            },
            [&sets, player, action, named = std::move(named)](const toml::node& node) {
                const auto key = keyNamed(node.value_or(std::string_view()));
                if (!key || !canBind(*key) || !named->insert(*key).second) {
                    return false;
                }
                rebind(sets, player, static_cast<Action>(action), *key);
                return true;
            }};
}

StoredValue serverList(std::vector<std::string>& servers) {
    return {"join",
            "recent",
            "a list of addresses in quotes",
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
                servers.clear();
                for (std::size_t i = 0; i < std::min(list->size(), kMostRecentServers); ++i) {
                    servers.push_back(cleanText(**list->get_as<std::string>(i), kLongestAddress));
                }
                return true;
            },
            PreferenceKind::Remembered};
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
    const auto named = std::make_shared<std::set<Key>>();
    for (std::size_t player = 0; player < kMaxLocalPlayers; ++player) {
        const std::string section = fmt::format("player{}", player + 1);
        stored.push_back(plainValue<std::string>(
            section, "name", fmt::format("a name in quotes, of 1 to {} characters", kMaxNameCharacters),
            values.names[player], storedName));
        for (std::size_t action = 0; action < kActionCount; ++action) {
            stored.push_back(keyValue(section, values.keys, player, action, named));
        }
    }
    return stored;
}

/// What is wrong, by line.
std::map<unsigned, std::string> readTable(const toml::table& file, Preferences& values) {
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

toml::table tableOf(Preferences values, PreferenceKind kind) {
    toml::table file;
    for (const StoredValue& value : storedValuesOf(values)) {
        if (value.kind == kind) {
            value.write(*file.emplace<toml::table>(value.section).first->second.as_table(), value.key);
        }
    }
    return file;
}

}  // namespace

std::optional<std::string> readPreferences(std::string_view text, Preferences& values) {
    const auto parsed = parseToml(text);
    if (const auto* fault = std::get_if<TomlFault>(&parsed)) {
        return fault->line == 0 ? ": " + fault->message
                                : fmt::format(", line {}: {} (it must be TOML, saved as UTF-8)", fault->line,
                                              fault->message);
    }
    if (const auto faults = readTable(std::get<toml::table>(parsed), values); !faults.empty()) {
        return fmt::format(", line {}: {}", faults.begin()->first, faults.begin()->second);
    }
    return std::nullopt;
}

bool differ(const Preferences& one, const Preferences& other, PreferenceKind kind) {
    return tableOf(one, kind) != tableOf(other, kind);
}

std::string editPreferences(std::string text, const Preferences& defaults, Preferences wanted,
                            PreferenceKind kind) {
    const toml::table goal = tableOf(wanted, kind);
    const std::vector<StoredValue> stored = storedValuesOf(wanted);
    // A key's new line can undo a swap, and so change a key that has no line. Each pass gives those one.
    for (std::size_t pass = 0; pass < stored.size(); ++pass) {
        Preferences values = defaults;
        std::ignore = readPreferences(text, values);
        const toml::table have = tableOf(values, kind);
        if (have == goal) {
            break;
        }
        for (const StoredValue& value : stored) {
            if (const auto node = goal[value.section][value.key]; node != have[value.section][value.key]) {
                text = withTomlValue(std::move(text), value.section, value.key, *node.node());
            }
        }
    }
    return text;
}

void carryChanges(const Preferences& before, const Preferences& after, Preferences& onto,
                  PreferenceKind kind) {
    const toml::table old = tableOf(before, kind);
    const toml::table changed = tableOf(after, kind);
    for (const StoredValue& value : storedValuesOf(onto)) {
        if (const auto node = changed[value.section][value.key]; node != old[value.section][value.key]) {
            value.read(*node.node());
        }
    }
}

}  // namespace snakeway
