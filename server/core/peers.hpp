#pragma once

#include <map>
#include <vector>

#include "protocol/link/acceptor.hpp"
#include "server/core/peer.hpp"
#include "server/core/server.hpp"

namespace snakeway {

/// The server's connections: lets them in, hears them, keeps them informed and ends them.
class Peers {
public:
    /// After this much silence a bot takes the wheel.
    static constexpr Tick kAwayAfter{45};
    static constexpr std::chrono::seconds kKickWait{15};

    Peers(MatchFlow& flow, Roster& roster, ServerHost& host, ServerCounters& counters)
        : m_flow(flow), m_roster(roster), m_host(host), m_counters(counters) {}

    void admit(Time now, Admission admission);

    /// False if the datagram was dropped.
    [[nodiscard]] bool receive(Time now, const Endpoint& from, ByteView datagram);

    /// Before a step: notices silence, and lets through the changes of party that are due.
    void review(Time now);

    /// Before a step: hands each seat's input to the world.
    void applyInputs();

    /// After a step.
    void broadcast(Time now, std::span<const Event> events);

    /// Keeps the member out for kKickWait.
    void barAfterKick(const Member& member);
    void setInviter(Inviter inviter) { m_inviter = std::move(inviter); }
    void refreshScores();
    void refreshSeating();
    void say(const ChatLine& line);
    void close(Peer& peer, const Farewell& farewell);

    [[nodiscard]] Peer* find(int id);
    [[nodiscard]] std::vector<ClientStatus> statuses() const;

private:
    /// Ports nearly always differ, and are quicker to compare than addresses.
    struct PortFirst {
        bool operator()(const Endpoint& left, const Endpoint& right) const {
            return left.port != right.port ? left.port < right.port : left < right;
        }
    };

    void receiveMessage(Time now, Peer& peer, const Message& message);
    void receiveVote(Peer& peer, Mode mode);
    void receiveChat(Time now, Peer& peer, const std::string& text);
    void invite(Time now, Peer& peer);
    void remove(Peer& peer, CloseReason reason);

    MatchFlow& m_flow;
    Roster& m_roster;
    ServerHost& m_host;
    ServerCounters& m_counters;
    Inviter m_inviter;
    SnapshotFeed m_feed;
    std::map<Endpoint, Peer, PortFirst> m_peers;
    std::map<PersonId, Time> m_barredUntil;
    /// As of the last tick.
    Time m_now{};
    int m_lastId = 0;
    InputBatch m_batch;
};

}  // namespace snakeway
