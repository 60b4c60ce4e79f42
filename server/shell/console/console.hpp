#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "protocol/hosting/hosting.hpp"
#include "server/core/server.hpp"
#include "server/shell/loop/pacing.hpp"
#include "server/shell/settings/server_settings.hpp"
#include "server/shell/storage/archive.hpp"

namespace snakeway {

inline constexpr std::size_t kMaxCommandBytes = 8192;

/// What the host's commands act on. The caller keeps the loop out while one runs.
struct Console {
    Server& server;
    ServerSettings& settings;
    Archive& archive;
    /// What the game's socket is bound to.
    Endpoint address;
    std::function<TickSummary()> ticks;
    std::function<void(std::string_view farewell)> quit;
};

struct Command {
    std::string_view name;
    /// As the help shows them. One that does not start with a bracket is required.
    std::string_view arguments;
    std::string_view help;
    CommandResult (*run)(Console& console, std::string_view arguments);
    /// It changes the archive, so its answer should wait for the disk.
    bool stores = false;
};

struct CommandLine {
    const Command* command = nullptr;
    std::string_view arguments;
};

/// Checks the command's name, and that it has arguments exactly when it may or must.
[[nodiscard]] Result<CommandLine> parseCommand(std::string_view line);

/// The WHY of a command.
[[nodiscard]] Result<std::string> reasonIn(std::string_view typed);

/// The answer to a command whose text does not fit.
[[nodiscard]] CommandResult refusalOf(const Problem& problem);

[[nodiscard]] std::string consoleHelp();

/// Changes a setting of a running server.
CommandResult changeSetting(Console& console, std::string_view key, std::string_view value);

}  // namespace snakeway
