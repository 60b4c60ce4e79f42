#include "system/discovery/responder.hpp"

#include <algorithm>

#include "protocol/discovery/messages.hpp"
#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

/// Whether the asker could join a game that is bound to one address: it is on that address's network.
bool isNeighbour(const Endpoint& asker, const IpAddress& game, const std::vector<InterfaceAddress>& ours) {
    if (isLoopback(asker.ip)) {
        return !isLinkLocal(game);
    }
    return std::ranges::any_of(ours, [&](const InterfaceAddress& address) {
        // IPv6 queries come from link-local addresses, which say only what link they are on.
        return address.ip == game && (isLinkLocal(asker.ip) ? !isIpv4(game) && asker.scope == address.index
                                                            : address.sharesNetworkWith(asker.ip));
    });
}

}  // namespace

Result<std::unique_ptr<DiscoveryResponder>> DiscoveryResponder::open(DiscoveryScope scope,
                                                                     const Endpoint& game) {
    if (scope == DiscoveryScope::Off) {
        return std::unique_ptr<DiscoveryResponder>();
    }
    Endpoint at{.port = kDiscoveryPort};
    if (scope == DiscoveryScope::Loopback || isLoopback(game.ip)) {
        at.ip = kLoopbackBroadcast;
    } else if (isIpv4(game.ip)) {
        at.ip = kAnyIpv4;
    }
    auto socket = UdpSocket::share(at);
    if (!socket) {
        return Problem{socket.problem().message + " This server will not be listed; join it by its address."};
    }
    return std::make_unique<DiscoveryResponder>(std::move(*socket), game);
}

DiscoveryResponder::DiscoveryResponder(std::unique_ptr<UdpSocket> socket, const Endpoint& game)
    : m_socket(std::move(socket)), m_game(game), m_id(freshNumber()) {}

void DiscoveryResponder::poll(const std::function<ServerCard()>& describe) {
    std::vector<std::pair<Endpoint, std::size_t>> queries;
    const auto keepQuery = [&queries](const Endpoint& from, ByteView datagram) {
        if (isDiscoveryQuery(datagram)) {
            queries.emplace_back(from, datagram.size());
        }
    };
    // A tick has time for only so many, whatever is sent to the port.
    constexpr int kMostQueries = 128;
    m_socket->drain(keepQuery, kMostQueries);
    if (queries.empty()) {
        return;
    }
    const bool everywhere = isWildcard(m_game.ip);
    const auto ours = everywhere ? std::vector<InterfaceAddress>() : interfaceAddresses();
    const Bytes answer = encodeDiscoveryAnswer({.serverId = m_id,
                                                .address = everywhere ? IpAddress{} : m_game.ip,
                                                .port = m_game.port,
                                                .card = describe()});
    for (const auto& [asker, querySize] : queries) {
        if (answer.size() <= querySize && (everywhere || isNeighbour(asker, m_game.ip, ours))) {
            m_socket->send(asker, answer);
        }
    }
}

}  // namespace snakeway
