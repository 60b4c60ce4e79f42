#include "server/core/peers.hpp"

#include "common/world/motion.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

static_assert(kSilenceLimit < SnapshotFeed::kEventLife);

void tell(Peer& peer, const std::string& notice) {
    peer.connection->post(writeMessage(ChatLine{.text = notice}));
}

}  // namespace

void Peers::admit(Time now, Admission admission) {
    const JoinRequest& request = admission.request;
    const Endpoint address = admission.connection->peer();
    if (m_host.isBanned(request.key, address.ip)) {
        admission.connection->close({CloseReason::Banned});
        return;
    }
    m_now = now;
    std::erase_if(m_barredUntil, [now](const auto& entry) { return entry.second <= now; });
    if (m_barredUntil.contains({request.key, request.copy})) {
        admission.connection->close({CloseReason::Kicked});
        return;
    }
    Member* const resumed = m_roster.find(request);
    if (!m_roster.hasRoomFor(request.party, resumed)) {
        admission.connection->close({CloseReason::Full});
        return;
    }
    for (auto next = m_peers.begin(); next != m_peers.end();) {
        Peer& old = (next++)->second;
        if (old.member == resumed) {
            old.connection->close({CloseReason::Replaced});
            remove(old, CloseReason::Replaced);
        } else if (old.connection->peer() == address) {
            remove(old, CloseReason::Silent);
        }
    }
    const World& world = m_flow.world();
    Peer& peer = m_peers[address];
    peer.id = ++m_lastId;
    peer.connection = std::move(admission.connection);
    peer.member = &m_roster.enter(request);
    peer.subscription.acknowledged = world.tick;
    peer.heardAt = world.tick;
    peer.member->client = peer.id;
    m_host.joined(peer.status());
}

bool Peers::receive(Time now, const Endpoint& from, ByteView datagram) {
    const auto found = m_peers.find(from);
    if (found == m_peers.end()) {
        return false;
    }
    Peer& peer = found->second;
    PacketBuffer buffer;
    const auto packet = peer.connection->seal().open(datagram, buffer);
    if (!packet) {
        return false;
    }
    switch (packet->kind) {
    case PacketKind::Inputs:
        if (!readInputs(packet->body, m_batch)) {
            return false;
        }
        peer.heardAt = m_flow.world().tick;
        m_feed.acknowledge(peer.subscription, m_batch.acknowledged);
        peer.receiveInputs(m_batch, m_flow.world().tick);
        return true;
    case PacketKind::Reliable:
        for (const Message& message : peer.connection->receiveSegment(packet->body)) {
            receiveMessage(now, peer, message);
        }
        return !peer.connection->broken();
    case PacketKind::Close: remove(peer, CloseReason::Left); return true;
    default: return false;
    }
}

void Peers::receiveMessage(Time now, Peer& peer, const Message& message) {
    if (const auto* line = std::get_if<ChatLine>(&message)) {
        receiveChat(now, peer, line->text);
    } else if (const auto* party = std::get_if<Party>(&message)) {
        peer.nextParty = *party;
    } else if (const auto* vote = std::get_if<Vote>(&message)) {
        receiveVote(peer, vote->mode);
    }
    peer.member->noteActivity();
    World& world = m_flow.world();
    const bool betweenMatches = world.match.phase == Phase::Lobby || world.match.phase == Phase::Results;
    for (const PlayerId id : peer.member->seats) {
        Player& player = getById(world.players, id);
        if (const auto* ready = std::get_if<Ready>(&message); ready != nullptr && betweenMatches) {
            player.ready = ready->ready || peer.member->alwaysReady;
        }
    }
}

void Peers::receiveVote(Peer& peer, Mode mode) {
    World& world = m_flow.world();
    // A client's own screen gives the reason.
    if (world.match.modeLocked || !crowdFits(world.match, mode)) {
        return;
    }
    for (const PlayerId id : peer.member->seats) {
        Player& player = getById(world.players, id);
        player.voted = true;
        player.vote = mode;
    }
}

void Peers::receiveChat(Time now, Peer& peer, const std::string& text) {
    if (!m_flow.options().chat) {
        tell(peer, tr("The host has turned chat off."));
    } else if (peer.person().muted) {
        tell(peer, tr("The host has muted you."));
    } else if (!peer.chatLines.take(now)) {
        tell(peer, tr("That line was not sent: you are typing too fast."));
    } else if (!text.empty()) {
        say({peer.person().name, text});
    }
}

void Peers::say(const ChatLine& line) {
    const Bytes message = writeMessage(line);
    for (auto& [address, peer] : m_peers) {
        peer.connection->offer(message);
    }
    m_host.chatted(line);
}

void Peers::review(Time now) {
    const Tick tick = m_flow.world().tick;
    m_now = now;
    if (const Member* idler = tick % std::chrono::seconds{1} == Tick{} ? m_roster.replaceIdler() : nullptr) {
        tell(*find(idler->client),
             tr("You were idle, so your seat went to someone who was waiting. Your points are kept."));
    }
    for (auto next = m_peers.begin(); next != m_peers.end();) {
        Peer& peer = (next++)->second;
        if (peer.connection->broken()) {
            close(peer, {CloseReason::Broken});
            continue;
        }
        // A client that talks but takes nothing in is as good as silent. It finds out by itself, and resumes.
        if (tick - std::min(peer.heardAt, peer.subscription.acknowledged) > kSilenceLimit) {
            remove(peer, CloseReason::Silent);
            continue;
        }
        if (const bool away = tick - peer.heardAt > kAwayAfter; away != peer.member->away) {
            m_roster.setAway(*peer.member, away);
            peer.inputs.skipTo(tick);
        }
        if (peer.nextParty && peer.partyChanges.take(now) &&
            !m_roster.change(*peer.member, *std::exchange(peer.nextParty, std::nullopt))) {
            tell(peer, tr("There is no room for another spectator."));
        }
    }
}

void Peers::applyInputs() {
    World& world = m_flow.world();
    const Tick tick = world.tick + Tick{1};
    for (auto& [address, peer] : m_peers) {
        const InputQueue::Taken taken = peer.inputs.take(tick);
        const Member& member = *peer.member;
        if (member.seats.empty() || member.away) {
            continue;
        }
        m_counters.inputs += static_cast<std::uint64_t>(taken.count);
        m_counters.lateInputs += static_cast<std::uint64_t>(taken.late);
        for (std::size_t local = 0; local < member.seats.size(); ++local) {
            applyInput(world, member.seats[local], taken.inputs.at(local));
            m_counters.turns += taken.inputs.at(local).turn ? 1 : 0;
        }
    }
}

void Peers::broadcast(Time now, std::span<const Event> events) {
    // A match's end makes everyone's scores stale at once; they are spread over some ticks.
    int scoreTablesLeft = 32;
    // Enough for a client whose link comes back to notice at once.
    constexpr int kAwayInterval = 6;

    const World& world = m_flow.world();
    m_feed.publish(world, events);
    for (auto& [address, peer] : m_peers) {
        Member& member = *peer.member;
        if (std::exchange(member.seatingChanged, false)) {
            peer.connection->post(writeMessage(
                Seating{m_flow.options().name, member.seats, member.seats.size() < member.seatsWanted()}));
        }
        if (peer.scoresStale && scoreTablesLeft-- > 0) {
            if (const std::optional<ScoreTable> table = m_host.scores(m_flow.board(), peer.person().id)) {
                peer.connection->post(writeMessage(*table));
                peer.scoresStale = false;
            }
        }
        invite(now, peer);
        if (!member.away || world.tick.count() % kAwayInterval == 0) {
            peer.connection->flush(now);
            m_counters.snapshotsSent +=
                m_feed.send(peer.subscription, *peer.connection, peer.inputs.newest()) ? 1 : 0;
        }
    }
}

void Peers::barAfterKick(const Member& member) {
    m_barredUntil[{member.key, member.copy}] = m_now + kKickWait;
}

void Peers::invite(Time now, Peer& peer) {
    // Again now and then, each client on a tick of its own, since the machine's networks can change.
    constexpr int kInterval = 120;
    if (m_inviter && (!peer.invitation || (m_flow.world().tick.count() + peer.id) % kInterval == 0)) {
        const std::shared_ptr<const Invitation> invitation = m_inviter(now, peer.connection->peer());
        if (std::exchange(peer.invitation, invitation) != invitation) {
            peer.connection->post(writeMessage(*invitation));
        }
    }
}

void Peers::refreshScores() {
    for (auto& [address, peer] : m_peers) {
        peer.scoresStale = true;
    }
}

void Peers::refreshSeating() {
    for (auto& [address, peer] : m_peers) {
        peer.member->seatingChanged = true;
    }
}

void Peers::close(Peer& peer, const Farewell& farewell) {
    peer.connection->close(farewell);
    remove(peer, farewell.reason);
}

void Peers::remove(Peer& peer, CloseReason reason) {
    const ClientStatus status = peer.status();
    m_host.left(status, reason);
    if (reason == CloseReason::Silent || reason == CloseReason::Broken) {
        m_roster.hold(*peer.member, status);
    } else if (reason != CloseReason::Replaced) {
        m_roster.dismiss(*peer.member);
    }
    m_peers.erase(m_peers.find(peer.connection->peer()));
}

Peer* Peers::find(int id) {
    const auto found =
        std::ranges::find_if(m_peers, [id](const auto& entry) { return entry.second.id == id; });
    return found != m_peers.end() ? &found->second : nullptr;
}

std::vector<ClientStatus> Peers::statuses() const {
    std::vector<ClientStatus> clients;
    clients.reserve(m_peers.size());
    for (const auto& [address, peer] : m_peers) {
        clients.push_back(peer.status());
    }
    std::ranges::sort(clients, {}, &ClientStatus::id);
    return clients;
}

}  // namespace snakeway
