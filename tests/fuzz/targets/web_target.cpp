#include <array>

#include <sys/socket.h>
#include <unistd.h>

#include "server/shell/web/connection.hpp"
#include "tests/fuzz/targets/script.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/web_client.hpp"

namespace snakeway::fuzz {
namespace {

/// The input is all that one client sends on one connection. Both ends are on this thread, so a run repeats.
void runWeb(ByteView input) {
    web::Site site;
    web::addFile(site, "index.html", "page");
    web::addFile(site, "game.wasm.gz", "code");
    web::Mailbox mailbox;
    web::Service service{{web::kMostConnections, mailbox}, site, "den"};
    boost::asio::io_context context(1);
    std::array<int, 2> ends{};
    promise(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0,
            "there are sockets to test with");
    web::serveConnection({context.get_executor(), boost::asio::ip::tcp::v4(), ends[0]}, {.port = 1}, service);
    send(ends[1], input.data(), input.size(), MSG_NOSIGNAL);
    shutdown(ends[1], SHUT_WR);

    std::string answers;
    while (!context.stopped()) {
        context.poll();
        std::array<char, 4096> room{};
        for (ssize_t count = 0; (count = recv(ends[1], room.data(), room.size(), 0)) > 0;) {
            answers.append(room.data(), static_cast<std::size_t>(count));
        }
    }
    close(ends[1]);
    promise(answers.empty() || answers.starts_with("HTTP/1."), "the answer is HTTP");
    promise(!service.hub.sweep(Time::max()), "a connection that has ended leaves nothing behind");
    mailbox.drain(
        [&](const Endpoint& from, ByteView datagram) {
            promise(answers.find(" 101 ") != std::string::npos, "only an open WebSocket reaches the game");
            promise(from.link != 0 && datagram.size() <= kMaxDatagram, "a message is one datagram");
        },
        web::kMostWaiting);
}

std::vector<Bytes> webSeeds() {
    using webtest::frameOf;
    const Bytes payload(130, 7);
    const std::string upgrade = webtest::upgradeRequest("/ws?link=" + std::string(32, 'f'),
                                                        "Host: [::1]:80\r\nOrigin: http://[::1]:80\r\n");
    std::vector<Bytes> seeds;
    for (const std::string& text :
         {std::string("GET /?name=Ada HTTP/1.1\r\nHost: den.local:47800\r\nIf-None-Match: \"1\"\r\n\r\n"
                      "HEAD /game.wasm HTTP/1.1\r\nHost: 10.0.0.1\r\nConnection: close\r\n\r\n"),
          std::string("POST /pad HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: "
                      "chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"),
          upgrade + frameOf(payload) + frameOf({}, 0x89) + frameOf(payload, 0x02) + frameOf(payload, 0x80) +
              frameOf({}, 0x88)}) {
        seeds.emplace_back(text.begin(), text.end());
    }
    return seeds;
}

}  // namespace

Target webTarget() {
    return {"web", runWeb, webSeeds};
}

}  // namespace snakeway::fuzz
