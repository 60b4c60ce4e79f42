#include <array>
#include <cerrno>
#include <cstring>

#include <netinet/in.h>
#include <sys/socket.h>

#include "net/asio_endpoint.hpp"
#include "net/packet_info.hpp"

namespace snakeway {
namespace {

/// One datagram as sendmsg and recvmsg take it, with room for either family's packet information.
struct SystemMessage {
    SystemMessage(void* bytes, std::size_t size, asio::ip::udp::endpoint& peer, std::size_t peerSize)
        : data{bytes, size} {
        header.msg_name = peer.data();
        header.msg_namelen = static_cast<socklen_t>(peerSize);
        header.msg_iov = &data;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }

    template <typename Info>
    void attach(int level, int type, const Info& info) {
        cmsghdr* item = CMSG_FIRSTHDR(&header);
        item->cmsg_level = level;
        item->cmsg_type = type;
        item->cmsg_len = CMSG_LEN(sizeof info);
        std::memcpy(CMSG_DATA(item), &info, sizeof info);
        header.msg_controllen = CMSG_SPACE(sizeof info);
    }

    [[nodiscard]] IpAddress localAddress() const {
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

    iovec data;
    msghdr header{};
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
};

}  // namespace

void reportLocalAddresses(asio::ip::udp::socket& socket, bool ipv6) {
    const int on = 1;
    setsockopt(socket.native_handle(), ipv6 ? IPPROTO_IPV6 : IPPROTO_IP, ipv6 ? IPV6_RECVPKTINFO : IP_PKTINFO,
               &on, sizeof on);
}

std::size_t receiveWithLocal(asio::ip::udp::socket& socket, std::span<std::uint8_t> buffer, Endpoint& from,
                             asio::error_code& error) {
    asio::ip::udp::endpoint peer;
    SystemMessage message(buffer.data(), buffer.size(), peer, peer.capacity());
    const ssize_t size = recvmsg(socket.native_handle(), &message.header, 0);
    if (size < 0) {
        error.assign(errno, asio::error::get_system_category());
        return 0;
    }
    from = fromAsio(peer);
    from.local = message.localAddress();
    return static_cast<std::size_t>(size);
}

void sendFromLocal(asio::ip::udp::socket& socket, ByteView datagram, asio::ip::udp::endpoint to,
                   const IpAddress& local) {
    SystemMessage message(const_cast<std::uint8_t*>(datagram.data()), datagram.size(), to, to.size());
    if (to.protocol() == asio::ip::udp::v6()) {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, local.data(), local.size());
        message.attach(IPPROTO_IPV6, IPV6_PKTINFO, info);
    } else {
        in_pktinfo info{};
        std::memcpy(&info.ipi_spec_dst, local.end() - sizeof(in_addr), sizeof(in_addr));
        message.attach(IPPROTO_IP, IP_PKTINFO, info);
    }
    sendmsg(socket.native_handle(), &message.header, 0);
}

}  // namespace snakeway
