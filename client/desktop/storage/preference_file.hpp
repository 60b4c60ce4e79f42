#pragma once

#include <optional>
#include <string>

#include "client/ports/storage.hpp"

namespace snakeway {

/// settings.toml in the data folder.
class PreferenceFile final : public PreferenceStore {
public:
    /// Reads it over `defaults`. Whatever it has right is used, even if the rest is damaged.
    PreferenceFile(const std::string& dataFolder, Preferences defaults);

    [[nodiscard]] Preferences& values() override { return m_values; }

    [[nodiscard]] const std::optional<Problem>& damage() const override { return m_damage; }

    /// Writes what has changed. The file's other lines stay, whoever wrote them meanwhile.
    [[nodiscard]] std::optional<Problem> save() override;

private:
    [[nodiscard]] Preferences load();

    std::string m_path;
    Preferences m_defaults;
    Preferences m_values;
    /// The values at the last write, and at the last attempt at one.
    Preferences m_saved;
    Preferences m_tried;
    std::optional<Problem> m_damage;
};

}  // namespace snakeway
