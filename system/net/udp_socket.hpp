#pragma once

#include <functional>
#include <memory>

#include "common/base/result.hpp"
#include "protocol/link/endpoint.hpp"

namespace snakeway {

/// A UDP socket that never blocks, and that no error on the network can stop. It belongs to no event
/// loop, so a datagram wakes nobody who is not in a Waiter: a busy server drains it once a tick.
class UdpSocket final : public Outbox {
public:
    using Handler = std::function<void(const Endpoint& from, ByteView datagram)>;

    /// A server's socket. `at` is from `parseIp`, with the port; a zero `ip` is every interface, IPv4
    /// and IPv6. Port 0 is any free one.
    [[nodiscard]] static Result<std::unique_ptr<UdpSocket>> listen(const Endpoint& at);

    /// Like `listen`, on the first free port from kFirstGamePort to kLastGamePort.
    [[nodiscard]] static Result<std::unique_ptr<UdpSocket>> listenOnGamePort(Endpoint at);

    /// Like `listen`, on a port that other programs may listen on too. Each gets every broadcast.
    [[nodiscard]] static Result<std::unique_ptr<UdpSocket>> share(const Endpoint& at);

    /// A client's socket, on any port. It may broadcast.
    [[nodiscard]] static Result<std::unique_ptr<UdpSocket>> open();

    ~UdpSocket() override;

    /// A datagram that cannot be sent is lost. An oversized one is cut to kMaxDatagram + 1 bytes.
    void send(const Endpoint& to, ByteView datagram) override;

    /// Runs `sender`. What it sends leaves in batches, which costs less, and all before this returns.
    void gather(const std::function<void()>& sender);

    /// Hands over what has arrived, up to `limit`, so that a flood cannot hold the caller. An oversized
    /// datagram comes as kMaxDatagram + 1 bytes, and empty ones come too. Returns how many there were.
    int drain(const Handler& handler, int limit = 8192);

    /// What it is bound to. The `ip` is kAnyIpv4 where IPv6 is switched off.
    [[nodiscard]] const Endpoint& bound() const;

    /// About how many small datagrams can wait between drains. Many systems allow only a few hundred.
    [[nodiscard]] int capacity() const;

    /// The system's handle, to wait on.
    [[nodiscard]] int handle() const;

private:
    struct Impl;
    explicit UdpSocket(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
