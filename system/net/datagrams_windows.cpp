#include <array>
#include <cstring>

#include "system/net/asio_endpoint.hpp"
#include "system/net/datagrams.hpp"
// After Asio, which brings in Winsock first.
#include <mswsock.h>

namespace snakeway {
namespace {

/// One datagram as WSASendMsg and WSARecvMsg take it, with room for both families' packet information.
struct SystemMessage {
    SystemMessage(void* bytes, std::size_t size, asio::ip::udp::endpoint& peer, std::size_t peerSize)
        : data{static_cast<ULONG>(size), static_cast<char*>(bytes)},
          header{peer.data(), static_cast<INT>(peerSize), &data, 1, {sizeof control, control.data()}, 0} {}

    template <typename Info>
    void attach(int level, int type, const Info& info) {
        auto* item = reinterpret_cast<WSACMSGHDR*>(control.data());
        *item = {WSA_CMSG_LEN(sizeof info), level, type};
        std::memcpy(WSA_CMSG_DATA(item), &info, sizeof info);
        header.Control.len = WSA_CMSG_SPACE(sizeof info);
    }

    void setLocalAddress(const IpAddress& local) {
        if (local == IpAddress{}) {
            header.Control = {};
        } else if (isIpv4(local)) {
            in_pktinfo info{};
            std::memcpy(&info.ipi_addr, local.end() - sizeof(in_addr), sizeof(in_addr));
            attach(IPPROTO_IP, IP_PKTINFO, info);
        } else {
            in6_pktinfo info{};
            std::memcpy(&info.ipi6_addr, local.data(), local.size());
            attach(IPPROTO_IPV6, IPV6_PKTINFO, info);
        }
    }

    /// Each kind of packet information starts with the address.
    [[nodiscard]] IpAddress localAddress() {
        IpAddress local{};
        for (auto* item = WSA_CMSG_FIRSTHDR(&header); item != nullptr;
             item = WSA_CMSG_NXTHDR(&header, item)) {
            if (item->cmsg_level == IPPROTO_IPV6 && item->cmsg_type == IPV6_PKTINFO) {
                std::memcpy(local.data(), WSA_CMSG_DATA(item), local.size());
            } else if (item->cmsg_level == IPPROTO_IP && item->cmsg_type == IP_PKTINFO) {
                local = kAnyIpv4;
                std::memcpy(local.end() - sizeof(in_addr), WSA_CMSG_DATA(item), sizeof(in_addr));
            }
        }
        return local;
    }

    alignas(WSACMSGHDR) std::array<char, 2 * WSA_CMSG_SPACE(sizeof(in6_pktinfo))> control{};
    WSABUF data;
    WSAMSG header;
};

/// No library exports it; a socket has to be asked.
LPFN_WSARECVMSG findReceiveFunction(SOCKET socket) {
    GUID name = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG function = nullptr;
    DWORD size = 0;
    if (WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &function, sizeof function,
                 &size, nullptr, nullptr) != 0) {
        throw std::system_error(WSAGetLastError(), std::system_category(), "cannot find WSARecvMsg");
    }
    return function;
}

}  // namespace

void reportLocalAddresses(asio::ip::udp::socket& socket, bool ipv6) {
    const DWORD on = 1;
    const auto switchOn = [&](int level, int option) {
        setsockopt(socket.native_handle(), level, option, reinterpret_cast<const char*>(&on), sizeof on);
    };
    // Unlike on Linux, an IPv6 socket tells of IPv4 datagrams in IPv4's terms.
    switchOn(IPPROTO_IP, IP_PKTINFO);
    if (ipv6) {
        switchOn(IPPROTO_IPV6, IPV6_PKTINFO);
    }
}

std::size_t receiveDatagrams(asio::ip::udp::socket& socket, std::span<Datagram> room) {
    static const LPFN_WSARECVMSG receive = findReceiveFunction(socket.native_handle());
    // Each earlier send to a closed port comes back as a failure.
    constexpr int kMostFailures = 1024;
    std::size_t count = 0;
    for (int failures = 0; count < room.size() && failures < kMostFailures;) {
        Datagram& datagram = room[count];
        asio::ip::udp::endpoint peer;
        SystemMessage message(datagram.bytes.data(), datagram.bytes.size(), peer, peer.capacity());
        DWORD size = 0;
        const int error = receive(socket.native_handle(), &message.header, &size, nullptr, nullptr) == 0
                              ? 0
                              : WSAGetLastError();
        if (error == WSAEWOULDBLOCK) {
            break;
        }
        if (error != 0 && error != WSAEMSGSIZE) {
            ++failures;
            continue;
        }
        datagram.peer = fromAsio(peer);
        datagram.peer.local = error == 0 ? message.localAddress() : IpAddress{};
        datagram.size = error == 0 ? size : datagram.bytes.size();
        ++count;
    }
    return count;
}

void sendDatagrams(asio::ip::udp::socket& socket, bool ipv6, std::span<Datagram> datagrams) {
    for (Datagram& datagram : datagrams) {
        asio::ip::udp::endpoint peer = destinationOf(datagram.peer, ipv6);
        SystemMessage message(datagram.bytes.data(), datagram.size, peer, peer.size());
        message.setLocalAddress(datagram.peer.local);
        DWORD sent = 0;
        WSASendMsg(socket.native_handle(), &message.header, 0, &sent, nullptr, nullptr);
    }
}

}  // namespace snakeway
