#include "client/desktop/session/session.hpp"

#include <future>
#include <thread>

#include "system/net/address.hpp"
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

struct Session::State {
    ClientOptions options;
    HostAndPort server;
    std::future<Addresses> lookup;
    std::optional<Time> lookupEnds;
    std::optional<Failure> failure;
    std::vector<Endpoint> addresses;
    std::unique_ptr<UdpSocket> socket;
    std::unique_ptr<Client> client;

    void fail(const Problem& problem) {
        failure = Failure{.reason = CloseReason::Silent, .message = problem.message};
    }

    void connect(Addresses found) {
        if (!found) {
            fail(found.problem());
            return;
        }
        auto opened = UdpSocket::open();
        if (!opened) {
            fail(opened.problem());
            return;
        }
        addresses = std::move(*found);
        socket = std::move(*opened);
        client = std::make_unique<Client>(std::move(options), addresses, freshSecret(), *socket);
    }

    void pollLookup(Time now) {
        lookupEnds = lookupEnds.value_or(now + kLookupPatience);
        if (lookup.wait_for(Time::zero()) == std::future_status::ready) {
            connect(lookup.get());
        } else if (now >= *lookupEnds) {
            lookup = {};
            fail(unknownHost(server));
        }
    }
};

Session::Session(std::string_view address, ClientOptions options) : m_state(std::make_unique<State>()) {
    const Result<HostAndPort> server = parseAddress(address);
    if (!server) {
        m_state->fail(server.problem());
        return;
    }
    m_state->server = *server;
    m_state->options = std::move(options);
    m_state->options.serverLabel = server->label();
    if (parseIp(server->host)) {
        m_state->connect(resolve(*server));
    } else {
        m_state->lookup = lookUp(*server);
    }
}

Session::Session(std::vector<Endpoint> addresses, ClientOptions options)
    : m_state(std::make_unique<State>()) {
    m_state->options = std::move(options);
    m_state->connect(std::move(addresses));
}

Session::~Session() {
    if (state() != LinkState::Ended && m_state->client) {
        m_state->client->leave();
    }
}

void Session::receive(Time now) {
    if (Client* receiver = client()) {
        m_state->socket->drain([receiver, now](const Endpoint& from, ByteView datagram) {
            receiver->receive(now, from, datagram);
        });
    }
}

void Session::update(Time now) {
    if (m_state->lookup.valid()) {
        m_state->pollLookup(now);
    }
    if (m_state->client) {
        m_state->client->update(now);
    }
}

Client* Session::client() {
    return m_state->client.get();
}

LinkState Session::state() const {
    if (m_state->client) {
        return m_state->client->state();
    }
    return m_state->failure ? LinkState::Ended : LinkState::Connecting;
}

const std::optional<Failure>& Session::failure() const {
    return m_state->client ? m_state->client->failure() : m_state->failure;
}

const std::vector<Endpoint>& Session::addresses() const {
    return m_state->addresses;
}

const UdpSocket* Session::socket() const {
    return m_state->socket.get();
}

}  // namespace snakeway
