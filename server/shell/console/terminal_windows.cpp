#include <future>
#include <thread>

#include "program/windows.hpp"
#include "shell/console/terminal.hpp"

namespace snakeway {

std::optional<std::string> Terminal::readWithin(std::chrono::milliseconds patience) {
    // Windows has no one way to wait on a console, a pipe and a file, so a thread does the blocking.
    static std::future<std::string> next;
    if (!next.valid()) {
        std::packaged_task<std::string()> reading(readSomeInput);
        next = reading.get_future();
        std::thread(std::move(reading)).detach();
    }
    return next.wait_for(patience) == std::future_status::ready ? std::optional(next.get()) : std::nullopt;
}

}  // namespace snakeway
