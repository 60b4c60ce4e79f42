#pragma once

#include <cstdio>
#include <optional>
#include <string>

// What the standard library cannot ask of the system.

namespace snakeway {

/// Call it first in `main`. It opens any closed standard stream, whose descriptor a file
/// or a socket would otherwise take. On Windows it also asks for UTF-8 output and exact sleeps.
void prepareProcess();

/// The platform's usual folder for what Snakeway stores. It may not exist yet.
[[nodiscard]] std::string defaultDataFolder();

/// The folder that holds this program.
[[nodiscard]] std::string programFolder();

/// The name that the user logged in with, or nothing.
[[nodiscard]] std::string loginName();

/// Raises the limit on open files as far as allowed, and returns it.
[[nodiscard]] std::size_t raiseOpenFileLimit();

/// Waits until what was flushed is on the disk.
[[nodiscard]] bool syncToDisk(std::FILE* file);

/// Prints `prompt` and reads a line without echo. Nothing if standard input is not a terminal.
[[nodiscard]] std::optional<std::string> readUnseenLine(const char* prompt);

/// From now on SIGINT and SIGTERM only raise the stop flag, and a closed pipe is a failed write.
void catchStopSignals();

[[nodiscard]] bool stopRequested();

}  // namespace snakeway
