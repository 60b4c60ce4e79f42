#include "client/desktop/storage/preference_file.hpp"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "client/desktop/storage/preference_text.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kLargestFileKiB = 16;

/// What follows the file's name in a message, if anything is wrong.
std::optional<std::string> readPreferenceFile(const std::string& path, Preferences& values) {
    const auto bytes = readBytes(path, kLargestFileKiB * 1024 + 1);
    if (!bytes) {
        return ": " + bytes.problem().message;
    }
    if (bytes->size() > kLargestFileKiB * 1024) {
        return fmt::format(": it is over {} KiB, which is too much to be settings", kLargestFileKiB);
    }
    return readPreferences(std::string(bytes->begin(), bytes->end()), values);
}

std::optional<Problem> writePreferenceFile(const std::string& path, const Preferences& values) {
    if (auto problem = makeFolder(pathOf(path).parent_path().string())) {
        return problem;
    }
    const std::string text = writePreferences(values);
    return replaceFile(path, fmt::format("{}.{:x}", path, std::random_device()()),
                       Bytes(text.begin(), text.end()));
}

}  // namespace

PreferenceFile::PreferenceFile(const std::string& dataFolder, Preferences defaults)
    : m_path((pathOf(dataFolder) / "settings.toml").string()), m_defaults(std::move(defaults)) {
    m_values = m_saved = m_tried = load();
}

Preferences PreferenceFile::load() {
    Preferences values = m_defaults;
    m_damage.reset();
    std::error_code missing;
    if (std::filesystem::exists(pathOf(m_path), missing)) {
        if (const auto fault = readPreferenceFile(m_path, values)) {
            m_damage =
                Problem{m_path + *fault +
                        ". The file is kept as it is, and no changes are saved until you mend or delete it."};
        }
    }
    return values;
}

std::optional<Problem> PreferenceFile::save() {
    if (m_values == m_tried) {
        return std::nullopt;
    }
    m_tried = m_values;
    const bool damageWasKnown = m_damage.has_value();
    Preferences merged = load();
    if (m_damage) {
        return damageWasKnown ? std::nullopt : m_damage;
    }
    carryChanges(m_saved, m_values, merged);
    if (const auto problem = writePreferenceFile(m_path, merged)) {
        return Problem{"Your changes last only until you quit: " + problem->message};
    }
    m_saved = m_values;
    return std::nullopt;
}

}  // namespace snakeway
