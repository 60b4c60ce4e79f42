#include "server/shell/web/mailbox.hpp"

#include <utility>

#include "server/shell/web/limits.hpp"

namespace snakeway::web {

void Mailbox::put(const Endpoint& from, ByteView datagram) {
    Parcel parcel{from, {datagram.begin(), datagram.end()}};
    const std::lock_guard lock(m_mutex);
    if (m_waiting.size() < kMostWaiting) {
        m_waiting.push_back(std::move(parcel));
    }
    wakeIfDue();
}

int Mailbox::drain(const UdpSocket::Handler& handler, int limit) {
    std::vector<Parcel> taken;
    for (const std::lock_guard lock(m_mutex); !m_waiting.empty() && std::ssize(taken) < limit;) {
        taken.push_back(std::move(m_waiting.front()));
        m_waiting.pop_front();
    }
    for (const Parcel& parcel : taken) {
        handler(parcel.peer, parcel.datagram);
    }
    return static_cast<int>(taken.size());
}

void Mailbox::wakeOnArrival(Waiter* waiter) {
    const std::lock_guard lock(m_mutex);
    m_waiter = waiter;
    wakeIfDue();
}

void Mailbox::wakeIfDue() {
    if (m_waiter != nullptr && !m_waiting.empty()) {
        std::exchange(m_waiter, nullptr)->wake();
    }
}

}  // namespace snakeway::web
