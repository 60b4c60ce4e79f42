#pragma once

#include <vector>

#include "client/screens/live_match.hpp"
#include "client/screens/screen.hpp"

namespace snakeway {

/// The hosted server's settings, row for row as its own table gives them, and its password.
class HostPanel {
public:
    HostPanel(Context& context, Hosting& hosting);

    /// Asks the server again, for when something else may have changed them.
    void refresh();

    /// `mode` is the one that would start now. With it, other modes' own settings are left out.
    void layout(Ui& ui, Rect area, std::optional<Mode> mode);

private:
    void layoutSetting(Ui& ui, const Rect& area, const SettingView& setting, std::optional<Mode> next);
    void change(const std::string& key, const std::string& value);
    void askPassword();

    Context* m_context;
    Hosting* m_hosting;
    std::vector<SettingView> m_settings;
    bool m_locked = false;
};

/// All that the host can do during a match: its flow, its settings, its people and the console.
void openHostControls(Context& context, LiveMatch& match);

/// The server's own console, for every command that has no button.
void openConsole(Context& context, Hosting& hosting);

}  // namespace snakeway
