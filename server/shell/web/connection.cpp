#include "server/shell/web/connection.hpp"

#include <deque>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/shell/web/routes.hpp"
#include "system/net/tcp_options.hpp"
#include "system/os/clock.hpp"

namespace snakeway::web {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using beast::error_code;

/// Closes itself when it is read too often. Beast answers pings and skips empty frames without telling
/// us, so a limit on messages would not bound what a connection costs.
class MeteredSocket : public TcpSocket {
public:
    explicit MeteredSocket(TcpSocket socket) : TcpSocket(std::move(socket)) {}

    template <typename Buffers, typename Handler>
    auto async_read_some(const Buffers& buffers,
                         Handler&& handler) {  // NOLINT(readability-identifier-naming)
        if (error_code ignored; !m_reads.take(steadyNow())) {
            close(ignored);
        }
        return TcpSocket::async_read_some(buffers, std::forward<Handler>(handler));
    }

private:
    RateLimit m_reads = socketRate();
};

/// Beast's own would go on reading for as long as the peer sends.
template <typename Handler>
// NOLINTNEXTLINE(readability-identifier-naming)
void async_teardown(beast::role_type /*role*/, MeteredSocket& socket, Handler&& handler) {
    error_code error;
    socket.close(error);
    boost::asio::post(socket.get_executor(),
                      beast::bind_front_handler(std::forward<Handler>(handler), error));
}

std::string_view viewOf(beast::string_view text) {
    return {text.data(), text.size()};
}

Request requestOf(const http::request<http::empty_body>& message) {
    using http::field;
    return {.method = viewOf(message.method_string()),
            .target = viewOf(message.target()),
            .host = message.count(field::host) == 1 ? viewOf(message[field::host]) : "",
            .origin = message.count(field::origin) != 0 ? std::optional(viewOf(message[field::origin]))
                                                        : std::nullopt,
            .ifNoneMatch = viewOf(message[field::if_none_match]),
            .upgrade = beast::websocket::is_upgrade(message)};
}

/// It lives for as long as one of its operations is under way.
class Connection final : public Stream, public std::enable_shared_from_this<Connection> {
public:
    Connection(TcpSocket socket, Service& service) : m_service(service), m_webSocket(std::move(socket)) {}
    ~Connection() override { m_service.hub.leave(*this); }

    void readRequest() {
        deadline = steadyNow() + kRequestTimeout;
        m_parser.emplace();
        m_parser->header_limit(kMostHeaderBytes);
        http::async_read_header(socket(), m_buffer, *m_parser, then(&Connection::answer));
    }

    bool clear() override {
        // Not none: a write that has left stays in the queue until its handler has had its turn.
        constexpr std::size_t kMostQueued = 8;
        return m_webSocket.is_open() && m_unsent.size() < kMostQueued &&
               !isBackedUp(static_cast<int>(socket().native_handle()));
    }

    void send(Bytes datagram) override {
        m_unsent.push_back(std::move(datagram));
        if (m_unsent.size() == 1) {
            writeMessage();
        }
    }

    void close() override {
        // A reset, or the system would go on holding what a peer that does not read has left unread.
        error_code ignored;
        socket().set_option(TcpSocket::linger(isBackedUp(static_cast<int>(socket().native_handle())), 0),
                            ignored);
        socket().close(ignored);
    }

private:
    /// One type for every handler, so that Beast's operations are compiled once each.
    struct Step {
        std::shared_ptr<Connection> self;
        void (Connection::*next)(error_code);

        void operator()(error_code error, std::size_t /*bytes*/ = 0) const { ((*self).*next)(error); }
    };

    Step then(void (Connection::*next)(error_code)) { return {shared_from_this(), next}; }
    MeteredSocket& socket() { return m_webSocket.next_layer(); }

    Reply replyTo(error_code error) {
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            return refusal(431, "The request's headers are too long.\n");
        }
        if (error) {
            return refusal(400, "That is not an HTTP request.\n");
        }
        if (!m_parser->is_done()) {
            return refusal(413, "This server takes no request with a body.\n");
        }
        if (!m_service.hub.allowRequest(steadyNow(), *this)) {
            return refusal(429, "Too many requests from your address. Try again in a moment.\n");
        }
        return route(requestOf(m_parser->get()), m_service.site, m_service.machine);
    }

    void answer(error_code error) {
        if (error == http::error::end_of_stream || !socket().is_open()) {
            return;
        }
        const Reply reply = replyTo(error);
        if (reply.status == kSwitchingProtocols) {
            m_service.hub.attach(*this, reply.link);
            m_webSocket.binary(true);
            m_webSocket.auto_fragment(false);
            m_webSocket.read_message_max(kMaxDatagram);
            m_buffer.clear();
            m_webSocket.async_accept(m_parser->get(), then(&Connection::readMessage));
            return;
        }
        m_response = {};
        m_response.result(static_cast<unsigned>(reply.status));
        for (const auto& [name, value] : reply.headers) {
            m_response.set({name.data(), name.size()}, value);
        }
        m_response.content_length(reply.body.size());
        m_response.keep_alive(reply.status < 400 && m_parser->get().keep_alive());
        if (reply.status != 304 && m_parser->get().method() != http::verb::head) {
            m_response.body() = {reply.body.data(), reply.body.size()};
        }
        deadline = steadyNow() + kResponseTimeout;
        http::async_write(socket(), m_response, then(&Connection::answered));
    }

    void answered(error_code error) {
        if (!error && m_response.keep_alive()) {
            readRequest();
        }
    }

    void readMessage(error_code error) {
        if (!error) {
            m_parser.reset();
            deadline = steadyNow() + kMessageTimeout;
            m_webSocket.async_read(m_buffer, then(&Connection::receive));
        }
    }

    void receive(error_code error) {
        const Time now = steadyNow();
        if (error || !m_webSocket.got_binary() || !m_messages.take(now)) {
            close();
            return;
        }
        m_service.hub.receive(now, *this,
                              {static_cast<const std::uint8_t*>(m_buffer.data().data()), m_buffer.size()});
        m_buffer.clear();
        readMessage({});
    }

    void writeMessage() {
        m_webSocket.async_write(boost::asio::buffer(m_unsent.front()), then(&Connection::written));
    }

    void written(error_code error) {
        if (error) {
            close();
            return;
        }
        m_unsent.pop_front();
        if (!m_unsent.empty()) {
            writeMessage();
        }
    }

    Service& m_service;
    beast::websocket::stream<MeteredSocket, false> m_webSocket;
    beast::flat_buffer m_buffer{kMostHeaderBytes};
    std::optional<http::request_parser<http::empty_body>> m_parser;
    http::response<http::span_body<const char>> m_response;
    RateLimit m_messages = socketRate();
    std::deque<Bytes> m_unsent;
};

}  // namespace

void serveConnection(TcpSocket socket, const Endpoint& remote, Service& service) {
    const auto connection = std::make_shared<Connection>(std::move(socket), service);
    connection->remote = remote;
    if (service.hub.enter(steadyNow(), *connection)) {
        connection->readRequest();
    }
}

}  // namespace snakeway::web
