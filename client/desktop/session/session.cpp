#include "client/desktop/session/session.hpp"

#include <thread>

#include "system/os/random.hpp"

namespace snakeway {
namespace {

using Addresses = Result<std::vector<Endpoint>>;

/// With no name server in reach, as at many a party, a lookup can hang for half a minute.
constexpr Time kLookupPatience = std::chrono::milliseconds(4500);

/// On a detached thread, because a lookup cannot be cancelled and nobody should have to wait one out.
std::future<Addresses> lookUp(const HostAndPort& server) {
    std::packaged_task<Addresses()> task([server] { return resolve(server); });
    std::future<Addresses> result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

}  // namespace

Session::Session(std::string_view address, ClientOptions options) : m_options(std::move(options)) {
    const Result<HostAndPort> server = parseAddress(address);
    if (!server) {
        fail(server.problem());
        return;
    }
    m_server = *server;
    m_options.serverLabel = server->label();
    if (parseIp(server->host)) {
        connect(resolve(*server));
    } else {
        m_lookup = lookUp(*server);
    }
}

Session::Session(std::vector<Endpoint> addresses, ClientOptions options) : m_options(std::move(options)) {
    connect(std::move(addresses));
}

Session::Session(const Problem& problem) {
    fail(problem);
}

Session::~Session() {
    if (state() != LinkState::Ended && m_client) {
        m_client->leave();
    }
}

void Session::receive(Time now) {
    if (Client* receiver = client()) {
        m_socket->drain([receiver, now](const Endpoint& from, ByteView datagram) {
            receiver->receive(now, from, datagram);
        });
    }
}

void Session::update(Time now) {
    if (m_lookup.valid()) {
        pollLookup(now);
    }
    if (m_client) {
        m_client->update(now);
    }
}

LinkState Session::state() const {
    if (m_client) {
        return m_client->state();
    }
    return m_failure ? LinkState::Ended : LinkState::Connecting;
}

const std::optional<Failure>& Session::failure() const {
    return m_client ? m_client->failure() : m_failure;
}

void Session::fail(const Problem& problem) {
    m_failure = Failure{.reason = CloseReason::Silent, .message = problem.message};
}

void Session::connect(Addresses found) {
    if (!found) {
        fail(found.problem());
        return;
    }
    auto opened = UdpSocket::open();
    if (!opened) {
        fail(opened.problem());
        return;
    }
    m_addresses = std::move(*found);
    m_socket = std::move(*opened);
    m_client = std::make_unique<Client>(std::move(m_options), m_addresses, freshSecret(), *m_socket);
}

void Session::pollLookup(Time now) {
    m_lookupEnds = m_lookupEnds.value_or(now + kLookupPatience);
    if (m_lookup.wait_for(Time::zero()) == std::future_status::ready) {
        connect(m_lookup.get());
    } else if (now >= *m_lookupEnds) {
        m_lookup = {};
        fail(unknownHost(m_server));
    }
}

}  // namespace snakeway
