#pragma once

#include "client/ports/storage.hpp"
#include "client/web/page.hpp"

namespace snakeway {

/// Empty if nothing is stored.
[[nodiscard]] inline std::string stored(Storage storage, const std::string& key) {
    return takeReply(pageLoad(storage, key.c_str()));
}

/// One item of localStorage for each choice. An item that makes no sense is passed over.
class WebPreferences final : public PreferenceStore {
public:
    WebPreferences();

    [[nodiscard]] Preferences& values() override { return m_values; }
    [[nodiscard]] const std::optional<Problem>& damage() const override { return m_noDamage; }
    [[nodiscard]] std::optional<Problem> save() override;

private:
    Preferences m_values;
    Preferences m_saved;
    std::optional<Problem> m_noDamage;
};

/// A saved replay is a download, which the page cannot open again.
class ReplayDownloads final : public ReplayStore {
public:
    [[nodiscard]] std::string location() const override;
    [[nodiscard]] std::vector<std::string> list() const override { return {}; }
    [[nodiscard]] Result<Replay> open(const std::string& name) const override;
    [[nodiscard]] Result<std::string> save(const ReplayTape& tape, const std::string& serverName) override;
};

}  // namespace snakeway
