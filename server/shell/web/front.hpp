#pragma once

#include <memory>

#include "server/shell/web/mailbox.hpp"
#include "server/shell/web/site.hpp"

namespace snakeway::web {

/// Serves the site and the WebSocket from a thread of its own, so that no browser can hold up a tick.
/// To the game it is a second socket, whose endpoints have a `link`.
class Front final : public Outbox {
public:
    /// `at` is as for UdpSocket::listen, with the port chosen. `site` must outlive the front.
    [[nodiscard]] static Result<std::unique_ptr<Front>> listen(const Endpoint& at, const Site& site);

    /// What was flushed last still goes out, to those who can take it at once.
    ~Front() override;

    [[nodiscard]] Mailbox& mailbox();

    /// Nothing leaves before `flush`. One thread at a time may call these two.
    void send(const Endpoint& to, ByteView datagram) override;
    void flush();

private:
    struct Impl;
    explicit Front(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway::web
