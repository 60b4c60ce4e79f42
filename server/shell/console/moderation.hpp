#pragma once

#include "server/shell/console/console.hpp"

// The console's commands about people.

namespace snakeway {

HostReply runKick(Console& console, std::string_view arguments);
HostReply runBan(Console& console, std::string_view arguments);
HostReply runBanAddress(Console& console, std::string_view arguments);
HostReply runUnban(Console& console, std::string_view arguments);
HostReply runBans(Console& console, std::string_view arguments);
HostReply runMute(Console& console, std::string_view arguments);
HostReply runUnmute(Console& console, std::string_view arguments);
HostReply runRename(Console& console, std::string_view arguments);

}  // namespace snakeway
