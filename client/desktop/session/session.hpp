#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "client/ports/services.hpp"
#include "system/net/address.hpp"
#include "system/net/udp_socket.hpp"

namespace snakeway {

/// A Client on a real socket. Nothing here blocks: a host name is looked up in the background.
/// Each frame: `receive`, hand the input to `client()`, `update`, then take its view.
class Session final : public ServerLine {
public:
    /// `address` is as the user typed it, and becomes `options.serverLabel`.
    Session(std::string_view address, ClientOptions options);
    /// For more connections to a server whose `addresses` another session has found.
    Session(std::vector<Endpoint> addresses, ClientOptions options);
    /// One that failed before it could dial.
    explicit Session(const Problem& problem);
    /// Leaves the server.
    ~Session() override;

    /// Hands the client what has arrived.
    void receive(Time now) override;
    /// Lets the client send what is due.
    void update(Time now) override;

    /// Null until the address is known, and for good if it is bad. A numeric one is known at once.
    [[nodiscard]] Client* client() override { return m_client.get(); }

    /// The client's state; without one, Connecting or Ended.
    [[nodiscard]] LinkState state() const override;
    /// Why it has Ended, also for a bad address or an unknown host, whose reason is Silent.
    [[nodiscard]] const std::optional<Failure>& failure() const override;

    /// Empty until they are known.
    [[nodiscard]] const std::vector<Endpoint>& addresses() const { return m_addresses; }

    /// To wait on; null while there is no client.
    [[nodiscard]] const UdpSocket* socket() const { return m_socket.get(); }

private:
    void fail(const Problem& problem);
    void connect(Result<std::vector<Endpoint>> found);
    void pollLookup(Time now);

    ClientOptions m_options;
    HostAndPort m_server;
    std::future<Result<std::vector<Endpoint>>> m_lookup;
    std::optional<Time> m_lookupEnds;
    std::optional<Failure> m_failure;
    std::vector<Endpoint> m_addresses;
    std::unique_ptr<UdpSocket> m_socket;
    std::unique_ptr<Client> m_client;
};

}  // namespace snakeway
