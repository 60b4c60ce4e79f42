#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "protocol/discovery/server_card.hpp"
#include "system/net/udp_socket.hpp"
#include "system/program/common_flags.hpp"

namespace snakeway {

/// A server's end of discovery. It speaks only when asked.
class DiscoveryResponder {
public:
    /// `game` is what the game's socket is bound to. Null if the scope is Off.
    /// A problem need not stop the server, which can still be joined by its address.
    [[nodiscard]] static Result<std::unique_ptr<DiscoveryResponder>> open(DiscoveryScope scope,
                                                                          const Endpoint& game);

    DiscoveryResponder(std::unique_ptr<UdpSocket> socket, const Endpoint& game);

    /// Answers the queries that have arrived. `describe` is called only if there is one.
    void poll(const std::function<ServerCard()>& describe);

    /// For an idle server to wait on.
    [[nodiscard]] const UdpSocket& socket() const { return *m_socket; }

private:
    std::unique_ptr<UdpSocket> m_socket;
    Endpoint m_game;
    std::uint64_t m_id;
};

}  // namespace snakeway
