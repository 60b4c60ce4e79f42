#pragma once

#include <array>
#include <initializer_list>

#include "common/base/time.hpp"
#include "system/net/udp_socket.hpp"

namespace snakeway {

/// Lets a loop sleep until it has something to do.
class Waiter {
public:
    Waiter();
    ~Waiter();
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;

    /// Returns after `timeout`, on `wake`, on a signal to this thread, or when one of `sockets` has a
    /// datagram. Null sockets are skipped.
    void wait(Time timeout, std::initializer_list<const UdpSocket*> sockets = {});

    /// Ends the current or the next `wait`. Any thread may call it.
    void wake();

private:
    std::array<int, 2> m_pipe{-1, -1};
};

}  // namespace snakeway
