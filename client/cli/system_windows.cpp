#include <limits>

#include <windows.h>

#include "cli/system.hpp"
#include "program/windows.hpp"

namespace snakeway::cli {

std::error_code writeStandardOutput(std::string_view text) {
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        if (WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text.data(), text.size(), &written, nullptr) ==
            FALSE) {
            const DWORD error = GetLastError();
            const bool readerLeft =
                error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
            return readerLeft ? std::make_error_code(std::errc::broken_pipe)
                              : std::error_code(static_cast<int>(error), std::system_category());
        }
    }
    return {};
}

std::size_t readStandardInput(std::span<char> buffer) {
    static std::string unread;
    if (unread.empty()) {
        unread = readSomeInput();
    }
    const std::size_t size = unread.copy(buffer.data(), buffer.size());
    unread.erase(0, size);
    return size;
}

bool standardOutputGone() {
    // Only a write tells, on a Windows pipe.
    return false;
}

std::size_t raiseOpenFileLimit() {
    // Only memory limits the number of sockets.
    return std::numeric_limits<int>::max();
}

}  // namespace snakeway::cli
