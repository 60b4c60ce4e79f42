#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/shell/web/limits.hpp"
#include "server/shell/web/mailbox.hpp"

namespace snakeway::web {

/// One TCP connection, as the hub sees it.
class Stream {
public:
    virtual ~Stream() = default;

    /// What it is given now will leave without waiting for the network.
    [[nodiscard]] virtual bool clear() = 0;
    virtual void send(Bytes datagram) = 0;
    /// The stream leaves the hub later, never from within this call.
    virtual void close() = 0;

    Endpoint remote;
    /// It is closed once this has passed.
    Time deadline{};
    /// The `Endpoint::link` that it belongs to, once it is a WebSocket.
    std::uint64_t link = 0;
};

/// Knows every connection: holds each address to its limits, and joins a client's WebSockets into one
/// link, which the game sees as one endpoint. It does no I/O, and belongs to the front's thread.
class Hub {
public:
    Hub(std::size_t mostConnections, Mailbox& mailbox) : m_most(mostConnections), m_mailbox(mailbox) {}

    /// False if there is no room for it. Otherwise it must `leave` before it is destroyed.
    [[nodiscard]] bool enter(Time now, Stream& stream);
    void leave(Stream& stream);

    [[nodiscard]] bool allowRequest(Time now, const Stream& stream);

    /// Streams from one address with the same token share a link. On a full link the one that has been
    /// silent longest is closed, since a phone that has slept leaves dead ones behind.
    void attach(Stream& stream, const std::string& token);

    void receive(Time now, const Stream& stream, ByteView datagram);

    /// One tick's datagrams. Those for a link go on the next of its streams that is clear. With none they
    /// are lost, as on a congested UDP path, and the next tick brings newer ones.
    void send(std::vector<Parcel> parcels);

    /// Closes what is past its deadline. False once there is nothing left to watch.
    bool sweep(Time now);

private:
    using Token = std::pair<IpAddress, std::string>;

    struct Link {
        Endpoint endpoint;
        Token token;
        std::vector<Stream*> streams;
        std::size_t turn = 0;

        [[nodiscard]] Stream* nextClear();
    };

    std::size_t m_most;
    Mailbox& m_mailbox;
    std::set<Stream*> m_streams;
    std::map<IpAddress, Allowance> m_addresses;
    std::map<std::uint64_t, Link> m_links;
    std::map<Token, std::uint64_t> m_tokens;
    std::uint64_t m_lastLink = 0;
};

}  // namespace snakeway::web
