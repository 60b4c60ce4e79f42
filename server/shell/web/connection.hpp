#pragma once

// Boost 1.74's Asio uses std::exchange without including it.
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/shell/web/hub.hpp"
#include "server/shell/web/site.hpp"

// For this folder's own sources, so that Boost stays out of everything else.

namespace snakeway::web {

/// With the executor's own type, which compiles and runs faster than the polymorphic one.
using TcpSocket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

/// What all connections share. It outlives them.
struct Service {
    Hub hub;
    const Site& site;
    std::string machine;
};

/// Answers the socket's requests, or carries its datagrams, until it ends. If the hub has no room, that is at
/// once.
void serveConnection(TcpSocket socket, const Endpoint& remote, Service& service);

}  // namespace snakeway::web
