#include <cerrno>

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/system.hpp"

namespace snakeway::cli {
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

std::error_code writeStandardOutput(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(STDOUT_FILENO, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (!worthRetrying(STDOUT_FILENO, POLLOUT)) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

std::size_t readStandardInput(std::span<char> buffer) {
    while (true) {
        const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size >= 0) {
            return static_cast<std::size_t>(size);
        }
        if (!worthRetrying(STDIN_FILENO, POLLIN)) {
            return 0;
        }
    }
}

bool standardOutputGone() {
    pollfd output{.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0;
}

std::size_t raiseOpenFileLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

}  // namespace snakeway::cli
