#pragma once

#include <optional>
#include <string>

#include "client/ports/storage.hpp"

namespace snakeway {

/// settings.toml in the data folder, which is the player's, and remembered.toml, which is the game's.
class PreferenceFile final : public PreferenceStore {
public:
    /// Reads it over `defaults`. Whatever it has right is used, even if the rest is damaged.
    PreferenceFile(const std::string& dataFolder, Preferences defaults);

    [[nodiscard]] Preferences& values() override { return m_values; }

    [[nodiscard]] const std::optional<Problem>& damage() const override { return m_damage; }

    /// Writes what has changed. The file's other lines stay, whoever wrote them meanwhile.
    [[nodiscard]] std::optional<Problem> save() override;

private:
    /// Both files, over the defaults. `text` gets that of settings.toml.
    [[nodiscard]] Preferences load(std::string& text);
    [[nodiscard]] std::optional<Problem> saveChosen();
    [[nodiscard]] std::optional<Problem> saveRemembered(const Preferences& before);

    std::string m_folder;
    std::string m_path;
    std::string m_rememberedPath;
    Preferences m_defaults;
    Preferences m_values;
    /// The values when settings.toml was last written, and at the last `save`.
    Preferences m_saved;
    Preferences m_tried;
    std::optional<Problem> m_damage;
};

}  // namespace snakeway
