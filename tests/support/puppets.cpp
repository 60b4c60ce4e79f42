#include "tests/support/puppets.hpp"

#include "common/world/checksum.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/link/fragments.hpp"

namespace snakeway::testing {

PuppetClient::PuppetClient(Server& server, const std::function<std::vector<Bytes>()>& replies, Time now,
                           std::uint16_t port, const Party& party)
    : address{.ip = {66}, .port = port},
      m_server(server),
      m_dialer({.addresses = {kSimulatedServer}, .identity = {secretFrom(port)}, .party = party},
               secretFrom(~port), m_tray) {
    m_dialer.update(now);
    while (!m_tray.sent.empty()) {
        m_server.receive(now, address, m_tray.take().back());
        for (const Bytes& reply : replies()) {
            m_dialer.receive(now, kSimulatedServer, reply);
        }
    }
}

void PuppetClient::send(Time now, PacketKind kind, ByteView body) {
    m_dialer.connection()->send(kind, body);
    m_server.receive(now, address, m_tray.take().back());
}

PuppetServer::PuppetServer()
    : m_client({.identity = {secretFrom(1)}}, {kSimulatedServer}, secretFrom(2), m_toServer) {
    Acceptor acceptor(secretFrom(3), m_toClient);
    m_client.update(now);
    while (!m_connection) {
        m_connection = acceptor.receive(now, {}, m_toServer.take().back()).admission.connection;
        deliver();
    }
    m_connection->post(writeMessage(Seating{.seats = {1}}));
    m_connection->flush(now);
    deliver();
}

void PuppetServer::deliver() {
    for (const Bytes& datagram : m_toClient.take()) {
        m_client.receive(now, kSimulatedServer, datagram);
    }
}

void PuppetServer::send(PacketKind kind, ByteView body) {
    m_connection->send(kind, body);
    deliver();
}

void PuppetServer::sendWorld(const World& world, std::span<const Event> events) {
    for (const Bytes& part :
         splitSnapshot(world.tick, encodeSnapshot(nullptr, world, checksum(world), events))) {
        m_connection->send(PacketKind::Snapshot, part, snapshotTrailer(world.tick));
    }
    deliver();
}

}  // namespace snakeway::testing
