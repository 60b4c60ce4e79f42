#include <array>

#include <windows.h>

#include "system/os/standard_streams.hpp"

namespace snakeway {

std::error_code writeWhole(StandardStream stream, std::string_view text) {
    HANDLE file = GetStdHandle(stream == StandardStream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        if (WriteFile(file, text.data(), text.size(), &written, nullptr) == FALSE) {
            const DWORD error = GetLastError();
            const bool readerLeft =
                error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
            return readerLeft ? std::make_error_code(std::errc::broken_pipe)
                              : std::error_code(static_cast<int>(error), std::system_category());
        }
    }
    return {};
}

std::string readSomeInput() {
    constexpr int kMostCharacters = 4096;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    std::array<wchar_t, kMostCharacters> typed{};
    std::array<char, 3 * kMostCharacters> bytes{};
    DWORD count = 0;
    // ReadFile would turn whatever is typed beyond ASCII into zeros.
    if (ReadConsoleW(input, typed.data(), typed.size(), &count, nullptr) != FALSE) {
        count = WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), bytes.data(),
                                    bytes.size(), nullptr, nullptr);
    } else if (ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) == FALSE) {
        count = 0;
    }
    return {bytes.data(), count};
}

bool outputShowsColours() {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(output, &mode) != FALSE &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

bool standardOutputGone() {
    // Only a write tells, on a Windows pipe.
    return false;
}

}  // namespace snakeway
