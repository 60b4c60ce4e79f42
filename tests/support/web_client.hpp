#pragma once

#include <functional>
#include <list>
#include <string>
#include <string_view>

#include "client/core/client.hpp"

// The browser's end of the web front, on bare IPv4 sockets, so that it can also say what no browser would.

namespace snakeway::webtest {

struct Route {
    Endpoint server;
    /// Which of this machine's addresses to come from; zero for any.
    IpAddress from{};
    /// The size of the system's receive buffer; zero for the usual.
    int bufferBytes = 0;
};

class TcpClient {
public:
    /// Throws if it cannot connect.
    explicit TcpClient(const Route& route);
    ~TcpClient();
    TcpClient(const TcpClient&) = delete;
    TcpClient& operator=(const TcpClient&) = delete;

    /// What a closed connection does not take is lost.
    void write(std::string_view bytes) const;

    /// Adds what has arrived to `received`, waiting that long for something. False once the server has
    /// closed.
    bool read(Time patience = {});

    /// Reads on to the end. False if the connection is still open after that much silence.
    [[nodiscard]] bool closes(Time patience);

    [[nodiscard]] int handle() const { return m_handle; }

    std::string received;

private:
    int m_handle;
};

/// Each of `headers` ends with CR LF.
[[nodiscard]] std::string upgradeRequest(std::string_view target = "/ws",
                                         std::string_view headers = "Host: localhost\r\n");

inline constexpr int kBinaryFrame = 0x82;

/// A client's frame of under 64 KiB. `first` is its first byte: the opcode, and the flag for a last fragment.
[[nodiscard]] std::string frameOf(ByteView payload, int first = kBinaryFrame);

class WebSocketClient : public TcpClient {
public:
    /// Waits for the server's answer, if there is one.
    explicit WebSocketClient(const Route& route, const std::string& request = upgradeRequest());

    /// 101 if it is open, and 0 if there was no answer.
    [[nodiscard]] int status() const { return m_status; }

    /// Hands over the whole messages among what has been read.
    void takeMessages(const std::function<void(ByteView)>& handler);

private:
    int m_status = 0;
};

/// A Client that spreads its datagrams over some WebSockets, as the page does.
class WebPlayer final : private Outbox {
public:
    /// It gets an identity of its own, unless `options` has one.
    WebPlayer(const Route& route, ClientOptions options, int sockets);

    /// Hands the client what has arrived, and lets it send.
    void step();

    [[nodiscard]] Client& client() { return m_client; }
    [[nodiscard]] std::list<WebSocketClient>& sockets() { return m_sockets; }

private:
    void send(const Endpoint& to, ByteView datagram) override;

    Endpoint m_server;
    /// The next to send on is first.
    std::list<WebSocketClient> m_sockets;
    Client m_client;
};

}  // namespace snakeway::webtest
