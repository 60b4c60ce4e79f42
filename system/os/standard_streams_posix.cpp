#include <array>
#include <cerrno>
#include <thread>

#include <poll.h>
#include <unistd.h>

#include "system/os/standard_streams.hpp"

namespace snakeway {
namespace {

/// After a failed call. Some runtimes hand their children pipes that do not block, so it waits for those.
bool worthRetrying(int file, short events) {
    if (errno == EAGAIN) {
        pollfd ready{.fd = file, .events = events};
        poll(&ready, 1, -1);
        return true;
    }
    return errno == EINTR;
}

}  // namespace

std::error_code writeWhole(StandardStream stream, std::string_view text) {
    const int file = stream == StandardStream::Output ? STDOUT_FILENO : STDERR_FILENO;
    while (!text.empty()) {
        const ssize_t written = ::write(file, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (!worthRetrying(file, POLLOUT)) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

std::string readSomeInput() {
    std::array<char, 4096> buffer{};
    while (true) {
        const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size >= 0) {
            return {buffer.data(), static_cast<std::size_t>(size)};
        }
        if (errno == EIO) {
            // A job in the background may not read the terminal, until it is brought forward again.
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
        } else if (!worthRetrying(STDIN_FILENO, POLLIN)) {
            return {};
        }
    }
}

bool outputShowsColours() {
    return isatty(STDOUT_FILENO) != 0;
}

bool standardOutputGone() {
    pollfd output{.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0;
}

}  // namespace snakeway
