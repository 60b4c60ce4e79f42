#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

// These hold no lock of the C library's, so a program can exit while another thread is blocked in one.

namespace snakeway {

enum class StandardStream : std::uint8_t { Output, Errors };

/// Blocks until all is written.
[[nodiscard]] std::error_code writeWhole(StandardStream stream, std::string_view text);

/// Blocks until standard input has something. Empty at its end, or if it cannot be read.
[[nodiscard]] std::string readSomeInput();

/// Whether standard output is a terminal that takes ANSI colours.
[[nodiscard]] bool outputShowsColours();

/// Whether its reader has closed it, where the system tells that without a write.
[[nodiscard]] bool standardOutputGone();

}  // namespace snakeway
