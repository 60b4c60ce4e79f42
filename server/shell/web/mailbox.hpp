#pragma once

#include <deque>
#include <mutex>

#include "protocol/link/endpoint.hpp"
#include "system/net/udp_socket.hpp"
#include "system/net/waiter.hpp"

namespace snakeway::web {

struct Parcel {
    Endpoint peer;
    Bytes datagram;
};

/// Carries datagrams from the front's thread to the game's.
class Mailbox {
public:
    /// The datagram is lost if kMostWaiting are waiting already.
    void put(const Endpoint& from, ByteView datagram);

    /// As UdpSocket::drain.
    int drain(const UdpSocket::Handler& handler, int limit);

    /// Wakes `waiter` once, as soon as a datagram is waiting. Null calls that off.
    void wakeOnArrival(Waiter* waiter);

private:
    void wakeIfDue();

    std::mutex m_mutex;
    std::deque<Parcel> m_waiting;
    Waiter* m_waiter = nullptr;
};

}  // namespace snakeway::web
