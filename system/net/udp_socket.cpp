#include "system/net/udp_socket.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>
#include <vector>

#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include "system/net/asio_endpoint.hpp"
#include "system/net/datagrams.hpp"

namespace snakeway {
namespace {

using asio::ip::udp;

/// A few ticks of a full server's traffic. The system may grant less.
constexpr int kServerBufferBytes = 4 << 20;
/// The largest full snapshot, several times over.
constexpr int kClientBufferBytes = 1 << 20;
/// What a small datagram takes of a buffer's nominal size, with the kernel's bookkeeping.
constexpr int kBytesPerWaitingDatagram = 512;

enum class SocketUse : std::uint8_t { Listen, Share, Connect };

/// Never run, since every call is synchronous. Never destroyed, so that a socket may outlive main.
asio::io_context& socketContext() {
    static auto* context = new asio::io_context;
    return *context;
}

Problem bindProblem(const Endpoint& at, const asio::error_code& error) {
    if (error == asio::error::address_in_use) {
        return {
            fmt::format("UDP port {} is already in use. Stop the program that has it, or choose another "
                        "with --port.",
                        at.port)};
    }
    if (error == asio::error::access_denied) {
        return {fmt::format("No permission to use UDP port {}. Choose one above 1023 with --port.", at.port)};
    }
    if (isWildcard(at.ip)) {
        return {fmt::format("Cannot open a UDP socket: {}.", error.message())};
    }
    return {
        fmt::format("Cannot listen on {}: {}. Give --bind one of this machine's addresses, or leave it out.",
                    formatIp(at.ip), error.message())};
}

}  // namespace

struct UdpSocket::Impl {
    udp::socket socket{socketContext()};
    Endpoint bound;
    bool ipv6 = false;
    bool gathering = false;
    /// Its slots are used again; the first `unsentCount` are in use.
    std::vector<Datagram> unsent;
    std::size_t unsentCount = 0;

    static Result<std::unique_ptr<UdpSocket>> make(const Endpoint& at, SocketUse use) {
        auto impl = std::make_unique<Impl>();
        if (const asio::error_code error = impl->bind(at, use)) {
            return bindProblem(at, error);
        }
        return std::unique_ptr<UdpSocket>(new UdpSocket(std::move(impl)));
    }

    asio::error_code bind(Endpoint at, SocketUse use) try {
        ipv6 = !isIpv4(at.ip);
        asio::error_code error;
        socket.open(ipv6 ? udp::v6() : udp::v4(), error);
        if (error == asio::error::address_family_not_supported && isWildcard(at.ip)) {
            ipv6 = false;
            at.ip = kAnyIpv4;
            socket.open(udp::v4());
        } else if (error) {
            return error;
        }
        configure(use);
        if (use == SocketUse::Listen && isWildcard(at.ip)) {
            reportLocalAddresses(socket, ipv6);
        }
        socket.bind({toAsio(at), at.port});
        bound = fromAsio(socket.local_endpoint());
        return {};
    } catch (const asio::system_error& failure) {
        return failure.code();
    }

    void configure(SocketUse use) {
        socket.non_blocking(true);
        if (ipv6) {
            socket.set_option(asio::ip::v6_only(false));
        }
        socket.set_option(udp::socket::reuse_address(use == SocketUse::Share));
        socket.set_option(udp::socket::broadcast(use == SocketUse::Connect));
        const int bytes = use == SocketUse::Listen ? kServerBufferBytes : kClientBufferBytes;
        asio::error_code refused;
        socket.set_option(udp::socket::receive_buffer_size(bytes), refused);
        socket.set_option(udp::socket::send_buffer_size(bytes), refused);
    }

    void flush() { sendDatagrams(socket, ipv6, std::span(unsent).first(std::exchange(unsentCount, 0))); }
};

Result<std::unique_ptr<UdpSocket>> UdpSocket::listen(const Endpoint& at) {
    return Impl::make(at, SocketUse::Listen);
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::listenOnGamePort(Endpoint at) {
    for (at.port = kFirstGamePort; at.port <= kLastGamePort; ++at.port) {
        auto impl = std::make_unique<Impl>();
        const asio::error_code error = impl->bind(at, SocketUse::Listen);
        if (!error) {
            return std::unique_ptr<UdpSocket>(new UdpSocket(std::move(impl)));
        }
        if (error != asio::error::address_in_use) {
            return bindProblem(at, error);
        }
    }
    return Problem{
        fmt::format("UDP ports {} to {} are all in use. Stop a server, or choose another with --port.",
                    kFirstGamePort, kLastGamePort)};
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::share(const Endpoint& at) {
    auto socket = Impl::make(at, SocketUse::Share);
    if (!socket) {
        return Problem{
            fmt::format("Cannot share UDP port {}: another program may have it to itself.", at.port)};
    }
    return socket;
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::open() {
    return Impl::make({}, SocketUse::Connect);
}

UdpSocket::UdpSocket(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}

UdpSocket::~UdpSocket() = default;

void UdpSocket::send(const Endpoint& to, ByteView datagram) {
    Impl& self = *m_impl;
    self.unsent.resize(std::max(self.unsent.size(), self.unsentCount + 1));
    Datagram& slot = self.unsent[self.unsentCount++];
    slot.peer = to;
    slot.size = std::min(datagram.size(), slot.bytes.size());
    std::ranges::copy(datagram.first(slot.size), slot.bytes.begin());
    if (!self.gathering || self.unsentCount == kDatagramBatch) {
        self.flush();
    }
}

void UdpSocket::gather(const std::function<void()>& sender) {
    assert(!m_impl->gathering);
    m_impl->gathering = true;
    sender();
    m_impl->gathering = false;
    m_impl->flush();
}

int UdpSocket::drain(const Handler& handler, int limit) {
    std::array<Datagram, kDatagramBatch> room;
    int total = 0;
    for (bool more = true; more && total < limit;) {
        const std::size_t wanted = std::min<std::size_t>(room.size(), limit - total);
        const std::size_t count = receiveDatagrams(m_impl->socket, std::span(room).first(wanted));
        for (const Datagram& datagram : std::span(room).first(count)) {
            handler(datagram.peer, ByteView(datagram.bytes).first(datagram.size));
        }
        total += static_cast<int>(count);
        more = count == wanted;
    }
    return total;
}

const Endpoint& UdpSocket::bound() const {
    return m_impl->bound;
}

int UdpSocket::capacity() const {
    udp::socket::receive_buffer_size size;
    m_impl->socket.get_option(size);
    return size.value() / kBytesPerWaitingDatagram;
}

int UdpSocket::handle() const {
    return static_cast<int>(m_impl->socket.native_handle());
}

}  // namespace snakeway
