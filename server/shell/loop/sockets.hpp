#pragma once

#include <memory>
#include <optional>

#include "server/shell/settings/server_settings.hpp"
#include "server/shell/web/front.hpp"
#include "system/net/udp_socket.hpp"

namespace snakeway {

/// A server's UDP socket and its web front, on one port number, as one way in and out.
class Sockets final : public Outbox {
public:
    [[nodiscard]] static Result<std::unique_ptr<Sockets>> open(const ServerSettings& settings);

    [[nodiscard]] const Endpoint& bound() const { return m_udp->bound(); }
    [[nodiscard]] int capacity() const { return m_udp->capacity(); }

    /// Whether a browser that comes can play.
    [[nodiscard]] bool servesClient() const { return !m_site.empty(); }
    /// Why it cannot, although the settings ask for it.
    [[nodiscard]] const std::optional<Problem>& siteProblem() const { return m_siteProblem; }

    void send(const Endpoint& to, ByteView datagram) override;

    /// As UdpSocket's. `drain` takes up to `limit` from each of the two.
    void gather(const std::function<void()>& sender);
    int drain(const UdpSocket::Handler& handler, int limit);

    /// As Waiter::wait, for a datagram here or on `other`.
    void wait(Waiter& waiter, Time timeout, const UdpSocket* other);

private:
    void readSite();

    web::Site m_site;
    std::optional<Problem> m_siteProblem;
    std::unique_ptr<UdpSocket> m_udp;
    /// Null with `web = false`.
    std::unique_ptr<web::Front> m_front;
    bool m_gathering = false;
};

}  // namespace snakeway
