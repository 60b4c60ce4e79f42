#include "server/core/server.hpp"

#include "common/world/motion.hpp"
#include "protocol/text/text.hpp"
#include "server/core/names.hpp"
#include "server/core/peers.hpp"

namespace snakeway {

class Server::Impl {
public:
    Impl(const ServerOptions& options, const Secret& entropy, Outbox& outbox, ServerHost& serverHost)
        : host(serverHost), flow(options), acceptor(entropy, outbox), bots(options.seed) {
        acceptor.setPassword(options.password);
    }

    /// Plays the bots' seats, and those of people who are away.
    void driveBots() {
        World& world = flow.world();
        if (world.match.phase != Phase::Playing || world.match.paused) {
            return;
        }
        // All decide before any acts, so that none sees another's input early.
        botInputs.clear();
        for (const Player& player : world.players) {
            if (player.bot || player.away) {
                botInputs.emplace_back(player.id, bots.drive(world, player.id, flow.options().botLevel));
            }
        }
        for (const auto& [player, input] : botInputs) {
            applyInput(world, player, input);
        }
    }

    ServerHost& host;
    ServerCounters counters;
    MatchFlow flow;
    Roster roster{flow};
    Peers peers{flow, roster, host, counters};
    Acceptor acceptor;
    Bots bots;
    std::vector<std::pair<PlayerId, Input>> botInputs;
    std::vector<Event> events;
    Mode scoredMode = flow.world().match.mode;
};

Server::Server(const ServerOptions& options, const Secret& entropy, Outbox& outbox, ServerHost& host)
    : m_impl(std::make_unique<Impl>(options, entropy, outbox, host)) {}

Server::~Server() = default;

void Server::receive(Time now, const Endpoint& from, ByteView datagram) {
    Impl& self = *m_impl;
    if (!isGreeting(datagram)) {
        self.counters.droppedDatagrams += self.peers.receive(now, from, datagram) ? 0 : 1;
        return;
    }
    Acceptor::Result result = self.acceptor.receive(now, from, datagram);
    switch (result.verdict) {
    case Acceptor::Verdict::Dropped: ++self.counters.droppedDatagrams; break;
    case Acceptor::Verdict::WrongPassword: ++self.counters.wrongPasswords; break;
    case Acceptor::Verdict::Admitted: self.peers.admit(std::move(result.admission)); break;
    case Acceptor::Verdict::Answered: break;
    }
}

void Server::tick(Time now) {
    Impl& self = *m_impl;
    self.peers.review(now);
    self.roster.update();
    self.flow.updatePhase(self.roster.crowd());
    self.roster.update();

    self.driveBots();
    self.peers.applyInputs();
    self.events.clear();
    const bool ended = self.flow.step(self.events);
    if (ended) {
        self.host.matchEnded(world(), self.roster.finishers());
    }
    if (std::exchange(self.scoredMode, world().match.mode) != world().match.mode || ended) {
        self.peers.refreshScores();
    }
    self.peers.broadcast(now, self.events);
    self.host.ticked(world(), self.events);
}

bool Server::idle() const {
    return m_impl->roster.empty() && world().match.phase == Phase::Lobby;
}

const World& Server::world() const {
    return m_impl->flow.world();
}

const ServerOptions& Server::options() const {
    return m_impl->flow.options();
}

const ServerCounters& Server::counters() const {
    return m_impl->counters;
}

std::vector<ClientStatus> Server::clients() const {
    return m_impl->peers.statuses();
}

std::vector<ClientStatus> Server::clientsAndHeld() const {
    std::vector<ClientStatus> all = clients();
    std::ranges::copy(m_impl->roster.held(), std::back_inserter(all));
    return all;
}

int Server::watchers() const {
    return m_impl->roster.watchers();
}

int Server::seatLimit() const {
    return m_impl->flow.seatLimit();
}

void Server::configure(const ServerOptions& options) {
    if (options.name != m_impl->flow.options().name) {
        m_impl->peers.refreshSeating();
    }
    m_impl->acceptor.setPassword(options.password);
    m_impl->flow.configure(options);
}

void Server::chooseMode(Mode mode) {
    m_impl->flow.chooseMode(mode);
}

void Server::resumeCup(const CupProgress& progress) {
    m_impl->flow.resumeCup(progress);
}

void Server::restart() {
    m_impl->flow.restart();
}

void Server::returnToLobby() {
    m_impl->flow.returnToLobby();
}

bool Server::setPaused(bool paused) {
    return m_impl->flow.setPaused(paused);
}

void Server::disconnect(int client, CloseReason reason, std::string_view text) {
    if (Peer* peer = m_impl->peers.find(client)) {
        m_impl->peers.close(*peer, {reason, std::string(text)});
    } else {
        m_impl->roster.release(client);
    }
}

void Server::setMuted(int client, bool muted) {
    if (Peer* peer = m_impl->peers.find(client)) {
        m_impl->peers.setMuted(*peer, muted);
    }
}

bool Server::rename(PlayerId player, std::string_view name) {
    Player* const found = findById(m_impl->flow.world().players, player);
    if (found != nullptr) {
        found->name = uniqueName(world(), player, name);
    }
    return found != nullptr;
}

void Server::say(std::string_view text) {
    m_impl->peers.say({.text = cleanText(text, kMaxChatCharacters)});
}

void Server::shutDown(std::string_view text) {
    for (const ClientStatus& client : clients()) {
        disconnect(client.id, CloseReason::ServerStopped, text);
    }
}

}  // namespace snakeway
