#include <array>

#include <poll.h>
#include <unistd.h>

#include "shell/console/terminal.hpp"

namespace snakeway {

std::optional<std::string> Terminal::readWithin(std::chrono::milliseconds patience) {
    const auto timeout = static_cast<int>(patience.count());
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, timeout) <= 0) {
        return std::nullopt;
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count < 0) {
        // A job in the background may not read the terminal, until it is brought forward again.
        poll(nullptr, 0, timeout);
        return std::nullopt;
    }
    return std::string(buffer.data(), count);
}

}  // namespace snakeway
