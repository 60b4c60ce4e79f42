#include "shell/console/terminal.hpp"

#include <array>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "shell/console/console.hpp"

namespace snakeway {

void fillStandardStreams() {
    // `open` takes the lowest free number.
    int handle = 0;
    do {
        handle = open("/dev/null", O_RDWR);
    } while (handle >= 0 && handle <= STDERR_FILENO);
    close(handle);
}

std::vector<std::string> Terminal::readLines(std::chrono::milliseconds patience) {
    const auto timeout = static_cast<int>(patience.count());
    pollfd input{.fd = m_ended ? -1 : STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, timeout) <= 0) {
        return {};
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count < 0) {
        // A job in the background may not read the terminal, until it is brought forward again.
        poll(nullptr, 0, timeout);
        return {};
    }
    m_ended = count == 0;
    std::vector<std::string> lines;
    for (const char letter : m_ended ? "\n" : std::string_view(buffer.data(), count)) {
        if (letter == '\n') {
            lines.push_back(std::exchange(m_unfinished, {}));
        } else if (m_unfinished.size() <= kMaxCommandBytes) {
            m_unfinished += letter;
        }
    }
    return lines;
}

}  // namespace snakeway
