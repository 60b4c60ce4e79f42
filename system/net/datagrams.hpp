#pragma once

#include <cstddef>
#include <span>

#include <asio/ip/udp.hpp>

#include "protocol/link/endpoint.hpp"

// Two things that Asio lacks. One is many datagrams in one system call. The other is `Endpoint::local`: a
// socket on every interface replies from its primary address, whichever one the peer wrote to, and the
// peer then ignores it.

namespace snakeway {

/// The most that one call below takes.
inline constexpr std::size_t kDatagramBatch = 32;

struct Datagram {
    Endpoint peer;
    std::size_t size = 0;
    /// Aligned, because FlatBuffers are read in place. The extra byte shows that one was oversized.
    alignas(std::uint64_t) std::array<std::uint8_t, kMaxDatagram + 1> bytes;
};

/// From now on, what is received has `peer.local`.
void reportLocalAddresses(asio::ip::udp::socket& socket, bool ipv6);

/// Fills the first of `room` with what has arrived, and returns how many.
[[nodiscard]] std::size_t receiveDatagrams(asio::ip::udp::socket& socket, std::span<Datagram> room);

/// One that cannot be sent is lost, and does not hold up the rest.
void sendDatagrams(asio::ip::udp::socket& socket, bool ipv6, std::span<Datagram> datagrams);

}  // namespace snakeway
