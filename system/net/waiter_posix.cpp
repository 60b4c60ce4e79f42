#include <algorithm>
#include <cerrno>
#include <system_error>
#include <tuple>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "system/net/waiter.hpp"

namespace snakeway {

Waiter::Waiter() {
    if (pipe2(m_pipe.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
}

Waiter::~Waiter() {
    ::close(m_pipe[0]);
    ::close(m_pipe[1]);
}

void Waiter::wait(Time timeout, std::initializer_list<const UdpSocket*> sockets) {
    std::vector<pollfd> watched{{.fd = m_pipe[0], .events = POLLIN}};
    for (const UdpSocket* socket : sockets) {
        if (socket != nullptr) {
            watched.push_back({.fd = socket->handle(), .events = POLLIN});
        }
    }
    // ppoll, because poll's whole milliseconds are too coarse for a tick's deadline.
    const std::chrono::nanoseconds span = std::max(timeout, Time::zero());
    const timespec limit{.tv_sec = span / std::chrono::seconds(1),
                         .tv_nsec = (span % std::chrono::seconds(1)).count()};
    if (ppoll(watched.data(), watched.size(), &limit, nullptr) > 0 && watched[0].revents != 0) {
        std::array<char, 256> wakes{};
        std::ignore = ::read(m_pipe[0], wakes.data(), wakes.size());
    }
}

void Waiter::wake() {
    // If the pipe is full, a wake is already on its way.
    std::ignore = ::write(m_pipe[1], "", 1);
}

}  // namespace snakeway
