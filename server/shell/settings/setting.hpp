#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "protocol/hosting/hosting.hpp"
#include "server/shell/settings/server_settings.hpp"

namespace snakeway {

/// When a change can be made, and where.
enum class Reach : std::uint8_t { AtStart, Live, Panel };

/// How one setting is read from text and written as text.
struct SettingValue {
    /// A problem with no message means that the text is not among the `allowed`.
    using Reader = std::function<std::optional<Problem>(ServerSettings&, const std::string& text)>;

    SettingType type = SettingType::Text;
    /// "a whole number from 0 to 256".
    std::string allowed;
    std::vector<std::string> choices;
    std::string zeroMeans;
    /// Text that is not one of the `choices` names a file.
    bool namesFile = false;
    std::function<std::string(const ServerSettings&)> write;
    Reader read;
};

struct Setting {
    std::string key;
    std::string label;
    std::string help;
    Reach reach = Reach::Live;
    SettingValue value;
    std::optional<Mode> mode;
};

/// The one table behind the TOML file, --set, --check-config, the help, the lobby's panel and the
/// reference page. Keys of one section are together, and those of none come first.
[[nodiscard]] const std::vector<Setting>& settingTable();

/// The problem names the nearest key.
[[nodiscard]] Result<const Setting*> findSetting(std::string_view key);

/// Changes nothing if there is a problem. A relative path starts at `folder`, or at the working folder.
[[nodiscard]] std::optional<Problem> assign(ServerSettings& settings, const Setting& setting,
                                            std::string_view text, const std::string& folder = {});

[[nodiscard]] std::vector<SettingView> viewOf(const ServerSettings& settings);

}  // namespace snakeway
