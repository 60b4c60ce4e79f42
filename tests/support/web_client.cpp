#include "tests/support/web_client.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system/os/clock.hpp"
#include "system/os/random.hpp"

namespace snakeway::webtest {
namespace {

constexpr std::size_t kLongFrame = 126;

sockaddr_in socketAddressOf(const IpAddress& ip, std::uint16_t port) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    std::memcpy(&address.sin_addr, &ip[ip.size() - sizeof address.sin_addr], sizeof address.sin_addr);
    return address;
}

ClientOptions withIdentity(ClientOptions options) {
    if (options.identity.seed == Secret{}) {
        options.identity.seed = freshSecret();
    }
    return options;
}

}  // namespace

TcpClient::TcpClient(const Route& route) : m_handle(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    setsockopt(m_handle, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (route.bufferBytes != 0) {
        setsockopt(m_handle, SOL_SOCKET, SO_RCVBUF, &route.bufferBytes, sizeof route.bufferBytes);
    }
    const sockaddr_in from = socketAddressOf(route.from, 0);
    const sockaddr_in to = socketAddressOf(route.server.ip, route.server.port);
    if (bind(m_handle, reinterpret_cast<const sockaddr*>(&from), sizeof from) != 0 ||
        connect(m_handle, reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0) {
        const int error = errno;
        close(m_handle);
        throw std::system_error(error, std::generic_category(), "cannot connect");
    }
}

TcpClient::~TcpClient() {
    close(m_handle);
}

void TcpClient::write(std::string_view bytes) const {
    ::send(m_handle, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool TcpClient::read(Time patience) {
    if (pollfd wanted{.fd = m_handle, .events = POLLIN}; patience > Time{}) {
        poll(&wanted, 1, static_cast<int>(patience / std::chrono::milliseconds(1)));
    }
    std::array<char, 16384> room;
    const ssize_t count = recv(m_handle, room.data(), room.size(), MSG_DONTWAIT);
    if (count > 0) {
        received.append(room.data(), static_cast<std::size_t>(count));
    }
    return count > 0 || (count < 0 && errno == EAGAIN);
}

bool TcpClient::closes(Time patience) {
    for (std::size_t had = received.size(); read(patience); had = received.size()) {
        if (received.size() == had) {
            return false;
        }
    }
    return true;
}

std::string upgradeRequest(std::string_view target, std::string_view headers) {
    return "GET " + std::string(target) + " HTTP/1.1\r\n" + std::string(headers) +
           "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: c25ha2VzIHZlcnN1cyBjYQ==\r\n\r\n";
}

std::string frameOf(ByteView payload, int first) {
    constexpr std::array<std::uint8_t, 4> kMask{0x12, 0x34, 0x56, 0x78};
    std::string frame{static_cast<char>(first),
                      static_cast<char>(0x80U | std::min(payload.size(), kLongFrame))};
    if (payload.size() >= kLongFrame) {
        frame += {static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
    }
    frame.append(kMask.begin(), kMask.end());
    for (std::size_t index = 0; index < payload.size(); ++index) {
        frame += static_cast<char>(payload[index] ^ kMask[index % kMask.size()]);
    }
    return frame;
}

WebSocketClient::WebSocketClient(const Route& route, const std::string& request) : TcpClient(route) {
    constexpr std::string_view kEnd = "\r\n\r\n";
    const Time deadline = steadyNow() + std::chrono::seconds(40);
    write(request);
    while (received.find(kEnd) == std::string::npos) {
        if (steadyNow() > deadline || !read(std::chrono::seconds(1))) {
            return;
        }
    }
    m_status = std::stoi(received.substr(received.find(' ')));
    received.erase(0, received.find(kEnd) + kEnd.size());
}

void WebSocketClient::takeMessages(const std::function<void(ByteView)>& handler) {
    const auto byte = [this](std::size_t at) { return std::size_t{static_cast<std::uint8_t>(received[at])}; };
    while (received.size() >= 4) {
        const std::size_t header = byte(1) == kLongFrame ? 4 : 2;
        const std::size_t size = header == 4 ? byte(2) << 8U | byte(3) : byte(1);
        if (received.size() < header + size) {
            return;
        }
        if (const std::string_view payload = std::string_view(received).substr(header, size);
            byte(0) == kBinaryFrame) {
            handler(Bytes(payload.begin(), payload.end()));
        }
        received.erase(0, header + size);
    }
}

WebPlayer::WebPlayer(const Route& route, ClientOptions options, int sockets)
    : m_server(route.server), m_client(withIdentity(std::move(options)), {m_server}, freshSecret(), *this) {
    std::string token = std::to_string(freshNumber());
    token.resize(32, 'a');
    for (int made = 0; made < sockets; ++made) {
        m_sockets.emplace_back(route, upgradeRequest(sockets > 1 ? "/ws?link=" + token : "/ws"));
    }
}

void WebPlayer::step() {
    const Time now = steadyNow();
    std::vector<Bytes> arrived;
    for (WebSocketClient& socket : m_sockets) {
        socket.read();
        socket.takeMessages(
            [&](ByteView datagram) { arrived.emplace_back(datagram.begin(), datagram.end()); });
    }
    // A page gets them as they arrive. Socket by socket, a snapshot would come after a newer one, and not
    // count.
    std::ranges::stable_sort(arrived, {},
                             [](const Bytes& datagram) { return datagram.at(1) | datagram.at(2) << 8U; });
    for (const Bytes& datagram : arrived) {
        m_client.receive(now, m_server, datagram);
    }
    m_client.update(now);
}

void WebPlayer::send(const Endpoint& /*to*/, ByteView datagram) {
    m_sockets.front().write(frameOf(datagram));
    m_sockets.splice(m_sockets.end(), m_sockets, m_sockets.begin());
}

}  // namespace snakeway::webtest
