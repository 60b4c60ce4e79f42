#include "server/shell/loop/sockets.hpp"

#include <cassert>

#include "system/net/address.hpp"

namespace snakeway {
namespace {

Result<std::unique_ptr<UdpSocket>> openGameSocket(const ServerSettings& settings) {
    Endpoint at = parseIp(settings.bind).value_or(Endpoint{});
    at.port = static_cast<std::uint16_t>(settings.port.value_or(0));
    return settings.port ? UdpSocket::listen(at) : UdpSocket::listenOnGamePort(at);
}

}  // namespace

Result<std::unique_ptr<Sockets>> Sockets::open(const ServerSettings& settings) {
    auto sockets = std::make_unique<Sockets>();
    if (settings.web) {
        sockets->readSite();
    }
    // A number whose TCP port is taken stays bound here, so that the next try gets another.
    std::vector<std::unique_ptr<UdpSocket>> passedOver;
    std::optional<Problem> tcpProblem;
    for (int attempt = kFirstGamePort; attempt <= kLastGamePort; ++attempt) {
        Result<std::unique_ptr<UdpSocket>> udp = openGameSocket(settings);
        if (!udp) {
            return tcpProblem.value_or(udp.problem());
        }
        Result<std::unique_ptr<web::Front>> front = std::unique_ptr<web::Front>();
        if (settings.web) {
            front = web::Front::listen((*udp)->bound(), sockets->m_site);
        }
        if (front) {
            sockets->m_udp = std::move(*udp);
            sockets->m_front = std::move(*front);
            return sockets;
        }
        tcpProblem = front.problem();
        passedOver.push_back(std::move(*udp));
    }
    return *tcpProblem;
}

void Sockets::readSite() {
    if (Result<web::Site> site = web::readSite(web::siteFolder())) {
        m_site = std::move(*site);
    } else {
        m_siteProblem = site.problem();
    }
}

void Sockets::send(const Endpoint& to, ByteView datagram) {
    if (to.link == 0) {
        m_udp->send(to, datagram);
        return;
    }
    assert(m_front);
    m_front->send(to, datagram);
    if (!m_gathering) {
        m_front->flush();
    }
}

void Sockets::gather(const std::function<void()>& sender) {
    m_gathering = true;
    m_udp->gather(sender);
    m_gathering = false;
    if (m_front) {
        m_front->flush();
    }
}

int Sockets::drain(const UdpSocket::Handler& handler, int limit) {
    const int count = m_udp->drain(handler, limit);
    return count + (m_front ? m_front->mailbox().drain(handler, limit) : 0);
}

void Sockets::wait(Waiter& waiter, Time timeout, const UdpSocket* other) {
    if (m_front) {
        m_front->mailbox().wakeOnArrival(&waiter);
    }
    waiter.wait(timeout, {m_udp.get(), other});
    if (m_front) {
        m_front->mailbox().wakeOnArrival(nullptr);
    }
}

}  // namespace snakeway
