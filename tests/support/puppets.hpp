#pragma once

#include "protocol/link/acceptor.hpp"
#include "protocol/link/dialer.hpp"
#include "tests/support/simulation.hpp"
#include "tests/support/tray.hpp"

// Peers that do the handshake properly and then send whatever a test likes, under the right keys.

namespace snakeway::testing {

class PuppetClient {
public:
    /// `replies` is where the server's datagrams to `address` can be taken from.
    PuppetClient(Server& server, const std::function<std::vector<Bytes>()>& replies, Time now,
                 std::uint16_t port, const Party& party);

    void send(Time now, PacketKind kind, ByteView body);

    const Endpoint address;

private:
    Server& m_server;
    Tray m_tray;
    Dialer m_dialer;
};

class PuppetServer {
public:
    /// Makes a client that has been given seat 1.
    PuppetServer();

    [[nodiscard]] Client& client() { return m_client; }
    void send(PacketKind kind, ByteView body);
    void sendWorld(const World& world, std::span<const Event> events);

    Time now{};

private:
    void deliver();

    Tray m_toClient;
    Tray m_toServer;
    Client m_client;
    std::unique_ptr<Connection> m_connection;
};

}  // namespace snakeway::testing
