#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/discovery/messages.hpp"
#include "system/net/udp_socket.hpp"
#include "system/program/common_flags.hpp"

namespace snakeway {

/// A live list of the servers on every attached network.
class ServerBrowser {
public:
    explicit ServerBrowser(DiscoveryScope scope);

    /// Asks again when that is due, and takes in the answers. Call it ten times a second or more.
    void poll(Time now);

    /// Each once, by name. One that stops answering is gone in a few seconds.
    [[nodiscard]] std::vector<FoundServer> servers() const;

    /// Why it cannot look, if it cannot.
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }

private:
    struct Sighting {
        ServerCard card;
        Endpoint address;
        Time heardAt{};
        Time addressHeardAt{};
    };

    void ask(Time now);
    void hear(Time now, const Endpoint& from, const DiscoveryAnswer& answer);

    DiscoveryScope m_scope;
    std::unique_ptr<UdpSocket> m_socket;
    std::optional<Problem> m_problem;
    std::map<std::uint64_t, Sighting> m_sightings;
    int m_rounds = 0;
    Time m_nextRound = Time::min();
};

}  // namespace snakeway
