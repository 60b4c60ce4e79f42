#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "protocol/link/invitation.hpp"
#include "server/core/server_host.hpp"
#include "server/core/server_options.hpp"

namespace snakeway {

struct ServerCounters {
    /// Malformed, forged, repeated or unexpected.
    std::uint64_t droppedDatagrams = 0;
    std::uint64_t wrongPasswords = 0;
    std::uint64_t snapshotsSent = 0;
    /// Ticks' worth of input from seated clients, and how many came after the tick that they were for.
    std::uint64_t inputs = 0;
    std::uint64_t lateInputs = 0;
    /// The snakes' turns among them.
    std::uint64_t turns = 0;
};

/// Gives the invitation for a client, as the same object until it changes. It must not block.
using Inviter = std::function<std::shared_ptr<const Invitation>(Time now, const Endpoint& client)>;

/// The authoritative game, with no socket, clock or file of its own.
class Server {
public:
    /// `entropy` seeds every key and cookie, and must be fresh for each run.
    Server(const ServerOptions& options, const Secret& entropy, Outbox& outbox, ServerHost& host);
    ~Server();

    /// From now on clients are told where browsers can join.
    void setInviter(Inviter inviter);

    void receive(Time now, const Endpoint& from, ByteView datagram);

    /// Steps the world once and sends snapshots. Call it 60 times a second unless `idle`.
    void tick(Time now);

    /// Nobody is connected and no seat is held, so only `receive` can give it anything to do.
    [[nodiscard]] bool idle() const;

    [[nodiscard]] const World& world() const;
    [[nodiscard]] const ServerOptions& options() const;
    [[nodiscard]] const ServerCounters& counters() const;
    [[nodiscard]] std::vector<ClientStatus> clients() const;

    /// The clients, and then the lost connections whose seats are held.
    [[nodiscard]] std::vector<ClientStatus> clientsAndHeld() const;

    /// Connections with no seat.
    [[nodiscard]] int watchers() const;

    /// How many people can play at once now.
    [[nodiscard]] int seatLimit() const;

    /// Bots, the password and chat change at once; the mode and the rules with the next match.
    void configure(const ServerOptions& options);

    /// Lets the host's choice of mode stand, whatever the votes so far have chosen.
    void clearVotes();
    /// Goes on from what an earlier run stored. Only while nobody is connected.
    void restore(const Evening& evening);
    /// Plays the present round again, in place of any points that it gave. In the lobby, starts the next.
    void restart();
    /// Discards the cup. `options().cup` must be set.
    void newCup();
    /// Abandons the match for the lobby. A cup keeps its points and its place.
    void returnToLobby();
    /// In any phase. Play resumes with a countdown.
    void setPaused(bool paused);

    /// Ends a connection and frees its seats, or frees those held for it. `text` is shown to the client.
    void disconnect(int client, CloseReason reason, std::string_view text);
    void setMuted(int client, bool muted);

    /// Renames one of a client's people, from 0. Returns the name as it is shown, or nothing if there is no
    /// such person.
    std::optional<std::string> rename(int client, int local, const std::string& name);

    /// Has every client sent its scores again.
    void refreshScores();
    /// A chat line from the server itself.
    void say(std::string_view text);

    /// Tells every client why, and disconnects them.
    void shutDown(std::string_view text);

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
