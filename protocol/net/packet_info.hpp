#pragma once

#include <cstddef>
#include <span>

#include <asio/ip/udp.hpp>

#include "link/basics.hpp"

// A socket on every interface replies from its primary address, whichever one the peer wrote to, and
// the peer then ignores it. These calls, which Asio lacks, read that address and reply from it.

namespace snakeway {

void reportLocalAddresses(asio::ip::udp::socket& socket, bool ipv6);

/// Like `receive_from`, and sets `from.local` too.
std::size_t receiveWithLocal(asio::ip::udp::socket& socket, std::span<std::uint8_t> buffer, Endpoint& from,
                             asio::error_code& error);

/// Like `send_to`, from `local`.
void sendFromLocal(asio::ip::udp::socket& socket, ByteView datagram, asio::ip::udp::endpoint to,
                   const IpAddress& local);

}  // namespace snakeway
