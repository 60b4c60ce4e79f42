#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "protocol/link/packets.hpp"
#include "server/core/match_flow.hpp"
#include "server/core/server_host.hpp"

namespace snakeway {

/// The people at one client. A member with seats outlives its connection, which is what holds them.
struct Member {
    PlayerKey key{};
    std::uint64_t copy = 0;
    Party party;
    bool alwaysReady = false;
    bool automated = false;
    bool sharedScreen = false;
    /// The number of its latest connection.
    int client = 0;
    std::vector<PlayerId> seats;
    /// One for each name of the party, whether seated or not.
    std::vector<Person*> people;
    /// The client has yet to be told of a change.
    bool seatingChanged = true;
    bool away = false;
    /// Set while it has no connection.
    std::optional<Tick> heldUntil;
    /// While it is held, the connection that it had.
    ClientStatus lost;
    /// For how long it has touched nothing when it could have.
    std::chrono::seconds idleFor{};
    /// It lost its seats by idling, and has not been heard from since.
    bool gaveWay = false;

    void noteActivity() {
        idleFor = {};
        gaveWay = false;
    }
    [[nodiscard]] std::size_t seatsWanted() const { return party.spectate ? 0 : party.names.size(); }
};

/// Decides who sits where: people first, in the order in which they asked, and then bots.
class Roster {
public:
    /// After this long, an idle member gives way to one who waits.
    static constexpr std::chrono::seconds kIdleLimit{90};

    explicit Roster(MatchFlow& flow) : m_flow(flow) {}

    /// The member that this request resumes, if any.
    [[nodiscard]] Member* find(const JoinRequest& request);
    /// The member with that connection, or whose seats are held for it.
    [[nodiscard]] Member* find(int client);
    /// `member` is the one that would become this party, or null for newcomers.
    [[nodiscard]] bool hasRoomFor(const Party& party, const Member* member) const;

    /// Resumes a member, or adds one. It stays valid until it is held or dismissed.
    Member& enter(const JoinRequest& request);
    /// False, with no change, if it asks to watch and there is no room for that.
    bool change(Member& member, const Party& party);
    void setAway(Member& member, bool away);
    /// Its connection is lost: keeps its seats for a while, if it has any.
    void hold(Member& member, const ClientStatus& connection);
    void dismiss(Member& member);

    /// For when the flow has been given another evening.
    void invalidate() { m_fittedTo.reset(); }
    /// Brings the world's players into line with the members and the mode. Cheap when nothing changed.
    void update();
    /// Once a second. Returns the member that it has moved to the back of the queue for seats, if any.
    Member* replaceIdler();

    [[nodiscard]] bool empty() const { return m_members.empty(); }
    [[nodiscard]] int watchers() const;
    [[nodiscard]] std::vector<ClientStatus> held() const;
    [[nodiscard]] Crowd crowd() const;

private:
    [[nodiscard]] int people() const;
    [[nodiscard]] PlayerId freeId() const;

    [[nodiscard]] bool isExpectedToAct(const Member& member) const;
    void sendToBack(Member& member);
    void updatePeople(Member& member, std::size_t count);
    void seat(Member& member);
    void unseatLast(Member& member);
    void removeBot();
    void fitPeople();
    void fitBots();

    /// All that `update` depends on besides the members.
    struct Conditions {
        int limit = 0;
        int botTarget = 0;
        Phase phase = Phase::Lobby;

        bool operator==(const Conditions&) const = default;
    };

    MatchFlow& m_flow;
    std::list<Member> m_members;
    /// Empty when a member has changed since the last update.
    std::optional<Conditions> m_fittedTo;
    int m_wanting = 0;
    Tick m_nextExpiry = Tick::max();
};

}  // namespace snakeway
