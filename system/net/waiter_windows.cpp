#include <algorithm>
#include <system_error>
#include <vector>

// Asio starts Winsock.
#include <asio/ip/udp.hpp>

#include "system/net/waiter.hpp"

namespace snakeway {

Waiter::Waiter() {
    // Windows polls nothing but sockets, so the pipe is a socket that sends to itself.
    asio::ip::udp::endpoint self(asio::ip::address_v4::loopback(), 0);
    auto size = static_cast<int>(self.size());
    u_long nonBlocking = 1;
    const SOCKET loop = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
    if (bind(loop, self.data(), size) != 0 || getsockname(loop, self.data(), &size) != 0 ||
        connect(loop, self.data(), size) != 0 || ioctlsocket(loop, FIONBIO, &nonBlocking) != 0) {
        throw std::system_error(WSAGetLastError(), std::system_category(), "cannot open a loopback socket");
    }
    m_pipe.fill(static_cast<int>(loop));
}

Waiter::~Waiter() {
    closesocket(m_pipe[0]);
}

void Waiter::wait(Time timeout, std::initializer_list<const UdpSocket*> sockets) {
    std::vector<WSAPOLLFD> watched{{.fd = static_cast<SOCKET>(m_pipe[0]), .events = POLLRDNORM}};
    for (const UdpSocket* socket : sockets) {
        if (socket != nullptr) {
            watched.push_back({.fd = static_cast<SOCKET>(socket->handle()), .events = POLLRDNORM});
        }
    }
    const auto limit = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Time::zero()));
    if (WSAPoll(watched.data(), watched.size(), static_cast<int>(limit.count())) > 0 &&
        watched[0].revents != 0) {
        for (char wake = 0; recv(m_pipe[0], &wake, 1, 0) > 0;) {
        }
    }
}

void Waiter::wake() {
    send(m_pipe[1], "", 1, 0);
}

}  // namespace snakeway
