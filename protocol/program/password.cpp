#include "program/password.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include <termios.h>
#include <unistd.h>

#include "program/files.hpp"

namespace snakeway {

Result<std::string> findPassword(const std::string& file) {
    if (file.empty()) {
        const char* variable = std::getenv("SNAKEWAY_PASSWORD");
        return std::string(withoutBlanks(variable != nullptr ? variable : ""));
    }
    Result<std::string> line = readFirstLine(file);
    if (line && line->empty()) {
        return Problem{"the first line of " + file + " is empty; write the password there"};
    }
    return line;
}

std::optional<std::string> promptForPassword() {
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0) {
        return std::nullopt;
    }
    termios silent = before;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    std::fputs("Password: ", stderr);
    std::array<char, 4096> line{};
    const bool typed = std::fgets(line.data(), line.size(), stdin) != nullptr;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    std::fputc('\n', stderr);
    if (!typed) {
        return std::nullopt;
    }
    return std::string(withoutBlanks(line.data()));
}

}  // namespace snakeway
