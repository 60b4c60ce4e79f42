#include "server/core/server.hpp"

#include <cassert>

#include "common/world/motion.hpp"
#include "protocol/text/text.hpp"
#include "server/core/peers.hpp"

namespace snakeway {

class Server::Impl {
public:
    Impl(const ServerOptions& options, const Secret& entropy, Outbox& outbox, ServerHost& serverHost)
        : host(serverHost), flow(options, host), acceptor(entropy, outbox), bots(options.seed) {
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
    /// The board whose scores the clients have.
    Board shownBoard = flow.board();
    /// When somebody was last here.
    std::optional<Time> lastBusy;
};

Server::Server(const ServerOptions& options, const Secret& entropy, Outbox& outbox, ServerHost& host)
    : m_impl(std::make_unique<Impl>(options, entropy, outbox, host)) {}

Server::~Server() = default;

void Server::setInviter(Inviter inviter) {
    m_impl->peers.setInviter(std::move(inviter));
}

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
    case Acceptor::Verdict::Admitted:
        if (self.roster.empty() && now - self.lastBusy.value_or(now) > kEvening) {
            restore({});
        }
        self.peers.admit(now, std::move(result.admission));
        break;
    case Acceptor::Verdict::Answered: break;
    }
}

void Server::tick(Time now) {
    Impl& self = *m_impl;
    if (!self.roster.empty()) {
        self.lastBusy = now;
    }
    self.peers.review(now);
    self.roster.update();
    self.flow.updatePhase(self.roster.crowd());
    self.roster.update();

    self.driveBots();
    self.peers.applyInputs();
    self.events.clear();
    const bool ended = self.flow.step(self.events);
    if (ended || self.shownBoard != self.flow.board()) {
        self.shownBoard = self.flow.board();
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

void Server::clearVotes() {
    m_impl->flow.clearVotes();
}

void Server::restore(const Evening& evening) {
    assert(m_impl->roster.empty());
    m_impl->flow.restore(evening);
    m_impl->roster.invalidate();
}

void Server::newCup() {
    assert(options().cup);
    m_impl->flow.newCup();
}

void Server::restart() {
    m_impl->flow.restart();
}

void Server::returnToLobby() {
    m_impl->flow.returnToLobby();
}

void Server::setPaused(bool paused) {
    m_impl->flow.setPaused(paused);
}

void Server::disconnect(int client, CloseReason reason, std::string_view text) {
    Member* const member = m_impl->roster.find(client);
    if (member == nullptr) {
        return;
    }
    if (reason == CloseReason::Kicked) {
        m_impl->peers.barAfterKick(*member);
    }
    if (Peer* peer = m_impl->peers.find(client)) {
        m_impl->peers.close(*peer, {reason, std::string(text)});
    } else {
        m_impl->roster.dismiss(*member);
    }
}

void Server::setMuted(int client, bool muted) {
    if (const Member* member = m_impl->roster.find(client)) {
        member->people.front()->muted = muted;
        m_impl->host.moderated(member->people.front()->moderation());
    }
}

std::optional<std::string> Server::rename(int client, int local, const std::string& name) {
    const Member* member = m_impl->roster.find(client);
    if (member == nullptr || local >= std::ssize(member->people)) {
        return std::nullopt;
    }
    Person& person = *member->people.at(local);
    m_impl->flow.people().imposeName(person, cleanText(name, kMaxNameCharacters));
    m_impl->host.moderated(person.moderation());
    return person.name;
}

void Server::refreshScores() {
    m_impl->peers.refreshScores();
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
