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

}  // namespace snakeway
