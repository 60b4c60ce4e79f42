#include "system/discovery/browser.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// Wi-Fi never repeats a lost broadcast, so the first second asks several times.
constexpr int kQuickRounds = 6;
constexpr Time kQuickInterval = 150ms;
constexpr Time kSteadyInterval = 500ms;
constexpr Time kForgetAddressAfter = 1600ms;
constexpr Time kForgetServerAfter = 3s;
constexpr std::size_t kMostServers = 1024;

constexpr IpAddress kAllIpv6Nodes{0xff, 0x02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

/// Each network by its own address: 255.255.255.255 reaches one at most, and none without a default route.
std::set<Endpoint> queryTargets(DiscoveryScope scope) {
    std::set<Endpoint> targets{{.ip = kLoopbackBroadcast, .port = kDiscoveryPort}};
    if (scope != DiscoveryScope::Lan) {
        return targets;
    }
    for (const InterfaceAddress& address : interfaceAddresses()) {
        if (!address.broadcasts) {
            continue;
        }
        Endpoint target{.ip = kAllIpv6Nodes, .port = kDiscoveryPort, .scope = address.index};
        if (isIpv4(address.ip)) {
            target.scope = 0;
            std::ranges::transform(address.ip, address.mask, target.ip.begin(),
                                   [](std::uint8_t byte, std::uint8_t mask) { return byte | ~mask; });
        }
        targets.insert(target);
    }
    return targets;
}

/// Lower for the address that is better to read out to somebody else.
int awkwardness(const IpAddress& ip) {
    if (isLinkLocal(ip)) {
        return 3;
    }
    if (isLoopback(ip)) {
        return 1;
    }
    return isIpv4(ip) ? 0 : 2;
}

}  // namespace

void ServerBrowser::ask(Time now) {
    const Bytes query = encodeDiscoveryQuery();
    for (const Endpoint& target : queryTargets(m_scope)) {
        m_socket->send(target, query);
    }
    m_rounds = std::min(m_rounds + 1, kQuickRounds);
    m_nextRound = now + (m_rounds < kQuickRounds ? kQuickInterval : kSteadyInterval);
}

void ServerBrowser::hear(Time now, const Endpoint& from, const DiscoveryAnswer& answer) {
    Endpoint address{.ip = answer.address == IpAddress{} ? from.ip : answer.address, .port = answer.port};
    address.scope = isLinkLocal(address.ip) ? from.scope : 0;
    const bool known = m_sightings.contains(answer.serverId);
    if ((isLoopback(address.ip) && !isLoopback(from.ip)) || (!known && m_sightings.size() >= kMostServers)) {
        return;
    }
    if (!known) {
        // A server that was restarted has a new id, and takes the place of its old self.
        std::erase_if(m_sightings, [&](const auto& entry) { return entry.second.address == address; });
    }
    Sighting& sighting = m_sightings[answer.serverId];
    sighting.card = answer.card;
    sighting.heardAt = now;
    if (!known || address == sighting.address || now - sighting.addressHeardAt > kForgetAddressAfter ||
        awkwardness(address.ip) < awkwardness(sighting.address.ip)) {
        sighting.address = address;
        sighting.addressHeardAt = now;
    }
}

ServerBrowser::ServerBrowser(DiscoveryScope scope) : m_scope(scope) {
    if (scope == DiscoveryScope::Off) {
        return;
    }
    if (auto socket = UdpSocket::open()) {
        m_socket = std::move(*socket);
    } else {
        m_problem = socket.problem();
    }
}

void ServerBrowser::poll(Time now) {
    if (!m_socket) {
        return;
    }
    m_socket->drain([&](const Endpoint& from, ByteView datagram) {
        if (const std::optional<DiscoveryAnswer> answer = decodeDiscoveryAnswer(datagram)) {
            hear(now, from, *answer);
        }
    });
    std::erase_if(m_sightings,
                  [now](const auto& entry) { return now - entry.second.heardAt > kForgetServerAfter; });
    if (now >= m_nextRound) {
        ask(now);
    }
}

std::vector<FoundServer> ServerBrowser::servers() const {
    std::vector<FoundServer> servers;
    servers.reserve(m_sightings.size());
    for (const auto& [id, sighting] : m_sightings) {
        servers.push_back({.id = id, .address = formatEndpoint(sighting.address), .card = sighting.card});
    }
    std::ranges::sort(servers, {},
                      [](const FoundServer& server) { return std::tie(server.card.name, server.address); });
    return servers;
}

}  // namespace snakeway
