#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <initializer_list>

#include <fcntl.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#include "system/os/system.hpp"

namespace snakeway {

void prepareProcess() {
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; ++file) {
        if (fcntl(file, F_GETFD) < 0) {
            ::open("/dev/null", O_RDONLY);
        }
    }
}

std::string defaultDataFolder() {
    // The XDG base directory specification has relative paths ignored.
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') {
        return std::string(data) + "/snakeway";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') {
        return std::string(home) + "/.local/share/snakeway";
    }
    return "snakeway-data";
}

std::string programFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().string();
}

std::string loginName() {
    const char* name = std::getenv("USER");
    return name != nullptr ? name : "";
}

std::size_t raiseOpenFileLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

bool syncToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::optional<std::string> readUnseenLine(const char* prompt) {
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0) {
        return std::nullopt;
    }
    termios silent = before;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    std::fputs(prompt, stderr);
    std::array<char, 4096> line{};
    const bool typed = std::fgets(line.data(), line.size(), stdin) != nullptr;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    std::fputc('\n', stderr);
    if (!typed) {
        return std::nullopt;
    }
    return line.data();
}

namespace {

std::atomic<bool> stopFlag{false};

}  // namespace

void catchStopSignals() {
    // Without SA_RESTART, so that a blocked call returns and its caller sees the flag.
    struct sigaction action{};
    action.sa_handler = [](int) { stopFlag = true; };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);

    // A closed pipe, a limit on file size, and reading the terminal from the background.
    for (const int failedCall : {SIGPIPE, SIGXFSZ, SIGTTIN}) {
        std::signal(failedCall, SIG_IGN);
    }
}

bool stopRequested() {
    return stopFlag;
}

}  // namespace snakeway
