#include <algorithm>
#include <array>
#include <cstring>

#include <netinet/in.h>
#include <sys/socket.h>

#include "system/net/asio_endpoint.hpp"
#include "system/net/datagrams.hpp"

namespace snakeway {
namespace {

/// What a system header points to besides the bytes, with room for either family's packet information.
struct Envelope {
    [[nodiscard]] mmsghdr headerFor(Datagram& datagram, std::size_t size, std::size_t peerSize) {
        data = {datagram.bytes.data(), size};
        return {.msg_hdr = {.msg_name = peer.data(),
                            .msg_namelen = static_cast<socklen_t>(peerSize),
                            .msg_iov = &data,
                            .msg_iovlen = 1,
                            .msg_control = control.data(),
                            .msg_controllen = control.size()}};
    }

    asio::ip::udp::endpoint peer;
    iovec data{};
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
};

template <typename Info>
void attach(msghdr& header, int level, int type, const Info& info) {
    cmsghdr* item = CMSG_FIRSTHDR(&header);
    item->cmsg_level = level;
    item->cmsg_type = type;
    item->cmsg_len = CMSG_LEN(sizeof info);
    std::memcpy(CMSG_DATA(item), &info, sizeof info);
    header.msg_controllen = CMSG_SPACE(sizeof info);
}

void setLocalAddress(msghdr& header, bool ipv6, const IpAddress& local) {
    if (local == IpAddress{}) {
        header.msg_controllen = 0;
    } else if (ipv6) {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, local.data(), local.size());
        attach(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
    } else {
        in_pktinfo info{};
        std::memcpy(&info.ipi_spec_dst, local.end() - sizeof(in_addr), sizeof(in_addr));
        attach(header, IPPROTO_IP, IP_PKTINFO, info);
    }
}

IpAddress localAddressIn(const msghdr& header) {
    const cmsghdr* item = CMSG_FIRSTHDR(&header);
    IpAddress local{};
    if (item != nullptr && item->cmsg_level == IPPROTO_IPV6) {
        std::memcpy(local.data(), CMSG_DATA(item) + offsetof(in6_pktinfo, ipi6_addr), local.size());
    } else if (item != nullptr) {
        local = kAnyIpv4;
        std::memcpy(local.end() - sizeof(in_addr), CMSG_DATA(item) + offsetof(in_pktinfo, ipi_addr),
                    sizeof(in_addr));
    }
    return local;
}

}  // namespace

void reportLocalAddresses(asio::ip::udp::socket& socket, bool ipv6) {
    const int on = 1;
    setsockopt(socket.native_handle(), ipv6 ? IPPROTO_IPV6 : IPPROTO_IP, ipv6 ? IPV6_RECVPKTINFO : IP_PKTINFO,
               &on, sizeof on);
}

std::size_t receiveDatagrams(asio::ip::udp::socket& socket, std::span<Datagram> room) {
    std::array<Envelope, kDatagramBatch> envelopes;
    std::array<mmsghdr, kDatagramBatch> headers;
    for (std::size_t index = 0; index < room.size(); ++index) {
        Envelope& envelope = envelopes.at(index);
        headers[index] = envelope.headerFor(room[index], room[index].bytes.size(), envelope.peer.capacity());
    }
    const auto count = static_cast<std::size_t>(
        std::max(0, recvmmsg(socket.native_handle(), headers.data(), room.size(), 0, nullptr)));
    for (std::size_t index = 0; index < count; ++index) {
        room[index].peer = fromAsio(envelopes[index].peer);
        room[index].peer.local = localAddressIn(headers[index].msg_hdr);
        room[index].size = headers[index].msg_len;
    }
    return count;
}

void sendDatagrams(asio::ip::udp::socket& socket, bool ipv6, std::span<Datagram> datagrams) {
    std::array<Envelope, kDatagramBatch> envelopes;
    std::array<mmsghdr, kDatagramBatch> headers;
    for (std::size_t index = 0; index < datagrams.size(); ++index) {
        Datagram& datagram = datagrams[index];
        Envelope& envelope = envelopes.at(index);
        envelope.peer = destinationOf(datagram.peer, ipv6);
        headers[index] = envelope.headerFor(datagram, datagram.size, envelope.peer.size());
        setLocalAddress(headers[index].msg_hdr, ipv6, datagram.peer.local);
    }
    // A call stops before the first that fails, and the next call fails on it.
    for (std::size_t done = 0; done < datagrams.size();) {
        done += std::max(1, sendmmsg(socket.native_handle(), &headers[done], datagrams.size() - done, 0));
    }
}

}  // namespace snakeway
