#include <array>
#include <cstdlib>
#include <filesystem>
#include <limits>
#include <system_error>

#include <fmt/format.h>
#include <io.h>
#include <windows.h>
// After windows.h, whose types it uses.
#include <atomic>

#include <timeapi.h>

#include "system/os/standard_streams.hpp"
#include "system/os/system.hpp"
#include "system/os/windows.hpp"

namespace snakeway {
namespace {

/// The windowed game has no console of its own, so it prints to the one that it was started from.
void connectOutput(std::FILE* stream) {
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        std::freopen(GetConsoleOutputCP() != 0 ? "CONOUT$" : "NUL", "w", stream);
    }
}

/// Without this a sleep lasts a multiple of 15.6 ms, which is most of a tick.
void askForExactSleeps() {
    timeBeginPeriod(1);
    // Windows 11 takes that back from a program whose window is hidden, unless it is told not to.
    constexpr ULONG kIgnoreTimerResolution = 4;
    std::array<ULONG, 3> throttling{1, kIgnoreTimerResolution, 0};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, throttling.data(), sizeof throttling);
}

std::string variableOrNothing(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

void prepareProcess() {
    connectOutput(stdout);
    connectOutput(stderr);
    SetConsoleOutputCP(CP_UTF8);
    askForExactSleeps();
}

std::string defaultDataFolder() {
    const std::string local = variableOrNothing("LOCALAPPDATA");
    return local.empty() ? "snakeway-data" : local + "\\Snakeway";
}

std::string programFolder() {
    constexpr DWORD kLongestPath = 32768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return std::filesystem::path(path).parent_path().string();
}

std::string loginName() {
    return variableOrNothing("USERNAME");
}

std::size_t raiseOpenFileLimit() {
    // Only memory limits the number of sockets.
    return std::numeric_limits<int>::max();
}

bool syncToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::optional<std::string> readUnseenLine(const char* prompt) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD before = 0;
    if (GetConsoleMode(input, &before) == FALSE) {
        return std::nullopt;
    }
    SetConsoleMode(input, before & ~DWORD{ENABLE_ECHO_INPUT});
    std::fputs(prompt, stderr);
    std::fflush(stderr);
    const std::string line = readSomeInput();
    SetConsoleMode(input, before);
    std::fputc('\n', stderr);
    return line.empty() ? std::nullopt : std::optional(line);
}

Problem windowsProblem(std::string_view action, const std::string& path) {
    const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
    return {fmt::format("cannot {} {}: {}", action, path, cause)};
}

namespace {

std::atomic<bool> stopFlag{false};

BOOL WINAPI raiseStopFlag(DWORD event) {
    stopFlag = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        // The console is closing. Windows ends the program once this returns, or after five seconds.
        Sleep(INFINITE);
    }
    return TRUE;
}

}  // namespace

void catchStopSignals() {
    SetConsoleCtrlHandler(raiseStopFlag, TRUE);
}

bool stopRequested() {
    return stopFlag;
}

}  // namespace snakeway
