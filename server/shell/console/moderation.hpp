#pragma once

#include "server/shell/console/console.hpp"

// The console's commands about people.

namespace snakeway {

CommandResult runKick(Console& console, std::string_view arguments);
CommandResult runBan(Console& console, std::string_view arguments);
CommandResult runBanAddress(Console& console, std::string_view arguments);
CommandResult runUnban(Console& console, std::string_view arguments);
CommandResult runBans(Console& console, std::string_view arguments);
CommandResult runMute(Console& console, std::string_view arguments);
CommandResult runUnmute(Console& console, std::string_view arguments);
CommandResult runRename(Console& console, std::string_view arguments);

}  // namespace snakeway
