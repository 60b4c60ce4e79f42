#pragma once

#include <string>

#include "common/base/result.hpp"
#include "server/shell/settings/host_request.hpp"
#include "server/shell/settings/server_settings.hpp"

namespace snakeway {

/// The defaults, then the request's file, then its assignments. The problem has a line for each fault.
[[nodiscard]] Result<ServerSettings> loadSettings(const HostRequest& request);

/// A commented TOML file that `loadSettings` reads back as the same settings. It holds no password.
[[nodiscard]] std::string settingsAsToml(const ServerSettings& settings);

/// Every setting, for --help.
[[nodiscard]] std::string settingsHelp();

}  // namespace snakeway
