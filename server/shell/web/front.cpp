#include "server/shell/web/front.hpp"

#include <thread>

#include <fmt/format.h>

#include "server/shell/web/connection.hpp"
// After that, which mends Boost 1.74.
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/net/tcp_options.hpp"
#include "system/os/clock.hpp"
#include "system/os/system.hpp"

namespace snakeway::web {
namespace {

namespace net = boost::asio;
using net::ip::tcp;

constexpr std::chrono::milliseconds kSweepInterval{500};
/// Left to the rest of the server, however many connections there are.
constexpr std::size_t kSpareFiles = 128;

std::size_t mostConnections() {
    return std::min(kMostConnections, std::max(raiseOpenFileLimit(), 2 * kSpareFiles) - kSpareFiles);
}

net::ip::address_v6 widened(const net::ip::address& address) {
    return address.is_v4() ? net::ip::make_address_v6(net::ip::v4_mapped, address.to_v4()) : address.to_v6();
}

tcp::endpoint tcpEndpointOf(const Endpoint& at) {
    const net::ip::address_v6 wide(at.ip, at.scope);
    return {isIpv4(at.ip) ? net::ip::address(net::ip::make_address_v4(net::ip::v4_mapped, wide)) : wide,
            at.port};
}

}  // namespace

/// The connections belong to `context`, so what they use comes before it.
struct Front::Impl {
    explicit Impl(const Site& site) : service{{mostConnections(), mailbox}, site, hostName()} {}

    void listen(const tcp::endpoint& at) {
        acceptor.open(at.protocol());
        if (at.address().is_v6()) {
            acceptor.set_option(net::ip::v6_only(false));
        }
        prepareListener(static_cast<int>(acceptor.native_handle()));
        acceptor.bind(at);
        acceptor.listen();
    }

    void accept() {
        acceptor.async_accept(context.get_executor(),
                              [this](boost::system::error_code error, TcpSocket socket) {
                                  // An error, such as a lack of files, would come again at once. The sweep
                                  // tries again.
                                  accepting = !error;
                                  if (accepting) {
                                      serve(std::move(socket));
                                      accept();
                                  }
                                  sweepSoon();
                              });
    }

    void serve(TcpSocket socket) try {
        const tcp::endpoint remote = socket.remote_endpoint();
        const net::ip::address_v6 address = widened(remote.address());
        const Endpoint endpoint{.ip = address.to_bytes(),
                                .port = remote.port(),
                                .scope = static_cast<std::uint32_t>(address.scope_id()),
                                .local = widened(socket.local_endpoint().address()).to_bytes()};
        socket.set_option(tcp::no_delay(true));
        socket.assign(remote.protocol(), prepareStream(static_cast<int>(socket.release())));
        serveConnection(std::move(socket), endpoint, service);
    } catch (const boost::system::system_error&) {
        // The peer has gone already.
        return;
    }

    /// Only while there is something to watch, so that an idle server sleeps.
    void sweepSoon() {
        if (std::exchange(sweeping, true)) {
            return;
        }
        timer.expires_after(kSweepInterval);
        timer.async_wait([this](boost::system::error_code /*error*/) {
            sweeping = false;
            if (!std::exchange(accepting, true)) {
                accept();
            }
            if (service.hub.sweep(steadyNow())) {
                sweepSoon();
            }
        });
    }

    Mailbox mailbox;
    Service service;
    net::io_context context{1};
    tcp::acceptor acceptor{context};
    net::steady_timer timer{context};
    bool accepting = true;
    bool sweeping = false;
    std::vector<Parcel> unsent;
    std::thread thread;
};

Result<std::unique_ptr<Front>> Front::listen(const Endpoint& at, const Site& site) try {
    auto impl = std::make_unique<Impl>(site);
    impl->listen(tcpEndpointOf(at));
    return std::unique_ptr<Front>(new Front(std::move(impl)));
} catch (const boost::system::system_error& failure) {
    return Problem{
        fmt::format("Cannot serve browsers on TCP port {}: {}. Choose another with --port, or do "
                    "without them with --set web=false.",
                    at.port, failure.code().message())};
}

Front::Front(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {
    m_impl->accept();
    m_impl->thread = std::thread([&context = m_impl->context] {
        context.run();
        // Time for the game's farewells to leave.
        context.restart();
        context.run_for(std::chrono::milliseconds{20});
    });
}

Front::~Front() {
    m_impl->context.stop();
    m_impl->thread.join();
}

Mailbox& Front::mailbox() {
    return m_impl->mailbox;
}

void Front::send(const Endpoint& to, ByteView datagram) {
    m_impl->unsent.push_back({to, {datagram.begin(), datagram.end()}});
}

void Front::flush() {
    if (!m_impl->unsent.empty()) {
        net::post(m_impl->context, [this, parcels = std::exchange(m_impl->unsent, {})]() mutable {
            m_impl->service.hub.send(std::move(parcels));
        });
    }
}

}  // namespace snakeway::web
