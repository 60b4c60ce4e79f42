#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <system_error>

namespace snakeway::cli {

/// Blocks until all is written. It holds no lock of the C library's, so the program can exit meanwhile.
[[nodiscard]] std::error_code writeStandardOutput(std::string_view text);

/// Whether its reader has closed it, where the system tells that without a write.
[[nodiscard]] bool standardOutputGone();

/// Blocks until there is something; 0 at the end, or if it cannot be read.
[[nodiscard]] std::size_t readStandardInput(std::span<char> buffer);

/// Raises the limit on open files as far as allowed, and returns it.
[[nodiscard]] std::size_t raiseOpenFileLimit();

}  // namespace snakeway::cli
