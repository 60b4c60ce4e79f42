#pragma once

#include <string>
#include <string_view>

#include "server/shell/console/host_commands.hpp"

namespace snakeway {

inline constexpr std::size_t kMaxCommandBytes = 8192;

struct Command {
    std::string_view name;
    /// As the help shows them. One that does not start with a bracket is required.
    std::string_view arguments;
    std::string_view help;
    HostReply (*run)(Console& console, std::string_view arguments);
};

struct CommandLine {
    const Command* command = nullptr;
    std::string_view arguments;
};

/// Checks the command's name, and that it has arguments exactly when it may or must.
[[nodiscard]] Result<CommandLine> parseCommand(std::string_view line);

[[nodiscard]] std::string consoleHelp();

/// A table for people or, given "--json", one line for scripts.
HostReply runStatus(Console& console, std::string_view arguments);

HostReply runKick(Console& console, std::string_view arguments);
HostReply runBan(Console& console, std::string_view arguments);
HostReply runBanAddress(Console& console, std::string_view arguments);
HostReply runUnban(Console& console, std::string_view arguments);
HostReply runBans(Console& console, std::string_view arguments);
HostReply runMute(Console& console, std::string_view arguments);
HostReply runUnmute(Console& console, std::string_view arguments);
HostReply runRename(Console& console, std::string_view arguments);

}  // namespace snakeway
