#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/view.hpp"
#include "common/world/event.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"
#include "protocol/link/invitation.hpp"
#include "protocol/link/notices.hpp"

namespace snakeway {

struct ClientOptions {
    /// The server as the user would write it, for messages: "host:47800".
    std::string serverLabel;
    /// With one, a server that says that it is open is refused.
    std::string password;
    /// An empty `password` is meant, and none is to be taken from the environment.
    bool noDefaultPassword = false;
    Identity identity;
    /// One for each player at this machine, up to kMaxLocalPlayers. A spectator chats under the first.
    std::vector<std::string> names{"Player"};
    bool spectate = false;
    /// Never holds up a lobby.
    bool alwaysReady = false;
    /// One of our own bots, which sets no high score.
    bool automated = false;
    /// Our players look at a spectator's screen, which then keeps them in view.
    bool sharedScreen = false;
    /// For load tests: opens and acknowledges snapshots without decoding them, so it has no world.
    bool light = false;
};

enum class LinkState : std::uint8_t { Connecting, Connected, Reconnecting, Ended };

struct Failure {
    CloseReason reason = CloseReason::Silent;
    /// The cause and the next step, ready to show.
    std::string message;
};

struct NetStats {
    Time ping{};
    Time jitter{};
    /// From 0 to 1, over the last two seconds or so.
    float loss = 0;
    /// How far prediction runs ahead of the newest snapshot, and interpolation behind it.
    Time lead{};
    Time interpolationDelay{};
    /// The rest are totals.
    std::uint64_t bytesReceived = 0;
    std::uint64_t bytesSent = 0;
    std::uint64_t snapshots = 0;
    std::uint64_t decodeErrors = 0;
    std::uint64_t corrections = 0;
    /// Views for which no snapshot was new enough.
    std::uint64_t starvedFrames = 0;
    std::uint64_t reconnects = 0;
};

/// One connection to a server, with no socket or clock of its own. It reconnects by itself.
/// Each frame: `receive` what arrived, hand over the input, `update`, then `view`.
class Client {
public:
    /// `addresses` are all that the server's name resolves to; the first to answer is used.
    /// `entropy` seeds every key, and must be fresh for each run.
    Client(ClientOptions options, std::vector<Endpoint> addresses, const Secret& entropy, Outbox& outbox);
    ~Client();

    void receive(Time now, const Endpoint& from, ByteView datagram);

    /// Sends what is due. Call it about 60 times a second or more.
    void update(Time now);

    /// Tells the server, which frees the seats at once.
    void leave();

    /// Connected begins with the first snapshot.
    [[nodiscard]] LinkState state() const;
    /// Why the state is Ended, unless by `leave`; or, while Reconnecting, what the server said on closing.
    [[nodiscard]] const std::optional<Failure>& failure() const;
    [[nodiscard]] const std::string& serverName() const;
    [[nodiscard]] NetStats stats() const;

    /// The newest world from the server, or null before the first.
    [[nodiscard]] std::shared_ptr<const World> world() const;
    /// That world run on to the tick of the last input, for bots and pointer steering; or null.
    [[nodiscard]] const World* predicted();
    /// Nothing before the first snapshot.
    [[nodiscard]] std::optional<View> view(Time now);

    /// Our players, in the order of their names; empty while watching.
    [[nodiscard]] std::span<const PlayerId> seats() const;
    /// Wants to play, and watches until a seat is free.
    [[nodiscard]] bool waitingForSeat() const;
    /// The current mode's stored scores.
    [[nodiscard]] const ScoreTable& scores() const;
    /// Where others on this client's network can join from a browser.
    [[nodiscard]] const Invitation& invitation() const;

    /// What happened since the last call, each exactly once and in order.
    [[nodiscard]] std::vector<Event> takeEvents();
    [[nodiscard]] std::vector<ChatLine> takeChat();

    /// Called for each decoded snapshot, with the events that are new in it.
    void onSnapshot(std::function<void(const World&, std::span<const Event>)> listener);

    /// Asked for each seat's input on each tick, instead of `steer` and `turn`. This is how a bot plays.
    void setDriver(std::function<Input(const World& predicted, PlayerId seat)> driver);

    /// `local` counts the players at this machine from 0. Steering is held until it is replaced;
    /// turns queue up, so none is lost however short the tap.
    void steer(int local, Steering steering);
    void turn(int local, Direction direction);

    /// Changes who plays at this machine, or moves between playing and watching.
    void setPlayers(std::vector<std::string> names, bool spectate);
    /// In the lobby: ready to start. On the results: ready for a rematch, or a cup's next round.
    void setReady(bool ready);
    void vote(Mode mode);
    void chat(std::string_view text);

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
