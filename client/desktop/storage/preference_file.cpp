#include "client/desktop/storage/preference_file.hpp"

#include <random>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "client/desktop/storage/preference_text.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kLargestFileKiB = 16;

/// What follows the file's name in a message, if anything is wrong. A missing file is an empty one.
std::optional<std::string> readPreferenceFile(const std::string& path, std::string& text,
                                              Preferences& values) {
    if (std::error_code missing; !std::filesystem::exists(pathOf(path), missing)) {
        return std::nullopt;
    }
    const auto bytes = readBytes(path, kLargestFileKiB * 1024 + 1);
    if (!bytes) {
        return ": " + bytes.problem().message;
    }
    if (bytes->size() > kLargestFileKiB * 1024) {
        return fmt::format(": it is over {} KiB, which is too much to be settings", kLargestFileKiB);
    }
    text.assign(bytes->begin(), bytes->end());
    return readPreferences(text, values);
}

std::optional<Problem> unsaved(const std::optional<Problem>& problem) {
    return problem ? std::optional(Problem{"Your changes last only until you quit: " + problem->message})
                   : std::nullopt;
}

}  // namespace

PreferenceFile::PreferenceFile(const std::string& dataFolder, Preferences defaults)
    : m_folder(dataFolder),
      m_path((pathOf(dataFolder) / "settings.toml").string()),
      m_rememberedPath((pathOf(dataFolder) / "remembered.toml").string()),
      m_defaults(std::move(defaults)) {
    std::string text;
    m_values = m_saved = m_tried = load(text);
}

Preferences PreferenceFile::load(std::string& text) {
    Preferences values = m_defaults;
    m_damage.reset();
    if (const auto fault = readPreferenceFile(m_path, text, values)) {
        m_damage =
            Problem{m_path + *fault +
                    ". The file is kept as it is, and no changes are saved until you mend or delete it."};
    }
    // Nobody keeps this one by hand, so a damaged one is simply replaced.
    std::string remembered;
    std::ignore = readPreferenceFile(m_rememberedPath, remembered, values);
    return values;
}

std::optional<Problem> PreferenceFile::save() {
    if (m_values == m_tried) {
        return std::nullopt;
    }
    const Preferences before = std::exchange(m_tried, m_values);
    const auto chosen = differ(before, m_values, PreferenceKind::Chosen) ? saveChosen() : std::nullopt;
    const auto remembered =
        differ(before, m_values, PreferenceKind::Remembered) ? saveRemembered(before) : std::nullopt;
    return chosen ? chosen : remembered;
}

std::optional<Problem> PreferenceFile::saveChosen() {
    const bool damageWasKnown = m_damage.has_value();
    std::string text;
    Preferences merged = load(text);
    if (m_damage) {
        return damageWasKnown ? std::nullopt : m_damage;
    }
    carryChanges(m_saved, m_values, merged, PreferenceKind::Chosen);
    const std::string edited = editPreferences(text, m_defaults, merged, PreferenceKind::Chosen);
    std::optional<Problem> problem = makeFolder(m_folder);
    if (!problem && edited != text) {
        problem = overwriteFile(m_path, Bytes(edited.begin(), edited.end()));
    }
    if (!problem) {
        m_saved = m_values;
    }
    return unsaved(problem);
}

std::optional<Problem> PreferenceFile::saveRemembered(const Preferences& before) {
    // Another copy of the game may have written meanwhile.
    Preferences merged = before;
    std::string text;
    std::ignore = readPreferenceFile(m_rememberedPath, text, merged);
    carryChanges(before, m_values, merged, PreferenceKind::Remembered);
    text = editPreferences("", m_defaults, merged, PreferenceKind::Remembered);
    std::optional<Problem> problem = makeFolder(m_folder);
    if (!problem) {
        problem =
            replaceFile(m_rememberedPath, fmt::format("{}.{:x}", m_rememberedPath, std::random_device()()),
                        Bytes(text.begin(), text.end()));
    }
    return unsaved(problem);
}

}  // namespace snakeway
