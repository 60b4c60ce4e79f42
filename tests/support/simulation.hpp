#pragma once

#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "client/core/client.hpp"
#include "server/core/server.hpp"
#include "tests/support/lossy_path.hpp"

namespace snakeway::testing {

[[nodiscard]] Secret secretFrom(std::uint64_t number);

inline constexpr Endpoint kSimulatedServer{.ip = {1}, .port = 47800};

class Simulation;

/// A machine with a client on it. Tests change its public fields as they go.
class Guest final : private Outbox {
public:
    Guest(Simulation& simulation, ClientOptions clientOptions, const LinkQuality& quality,
          std::uint64_t seed);

    [[nodiscard]] Client& client() { return *m_client; }
    [[nodiscard]] PlayerId seat() const {
        return m_client->seats().empty() ? kNobody : m_client->seats().front();
    }
    [[nodiscard]] bool connected() const { return m_client->state() == LinkState::Connected; }

    /// Kills the program without a word and starts it again, on another port.
    void relaunch();

    /// From now on a bot plays its seats.
    void autoplay(BotLevel level = BotLevel::Normal);

    ClientOptions options;
    LinkQuality link;
    Endpoint address;
    Time frameTime{16'667};
    bool unplugged = false;
    bool frozen = false;
    /// Composes a view on each frame, as a window does.
    bool draws = false;
    std::optional<View> view;
    std::function<void()> beforeFrame;
    std::function<void()> afterFrame;
    /// Sees each datagram that the client sends, and each that it receives.
    std::function<void(ByteView, bool toServer)> tap;
    std::vector<ChatLine> chat;

    /// Decoded worlds that differed from the server's, and snapshots whose events were not exactly those due.
    int wrongWorlds = 0;
    int wrongEvents = 0;
    std::uint64_t eventsSeen = 0;

private:
    friend class Simulation;

    void send(const Endpoint& to, ByteView datagram) override;
    void frame();
    void check(const World& world, std::span<const Event> events);

    Simulation& m_simulation;
    std::uint64_t m_seed;
    LossyPath m_up;
    LossyPath m_down;
    std::unique_ptr<Client> m_client;
    Time m_nextFrameAt;
    Time m_clockOrigin;
    std::optional<Tick> m_lastDecoded;
    std::uint64_t m_reconnects = 0;
};

/// A server and its guests on a seeded network, in virtual time. As in the real programs, the server
/// reads its socket once a tick, and a client once a frame.
class Simulation final : private Outbox, private ServerHost {
public:
    explicit Simulation(const ServerOptions& options);

    [[nodiscard]] Server& server() { return *m_server; }
    [[nodiscard]] const World& world() const { return m_server->world(); }
    [[nodiscard]] const Player* playerOf(const Guest& guest) const {
        return findById(world().players, guest.seat());
    }
    [[nodiscard]] Time now() const { return m_now; }
    [[nodiscard]] std::list<Guest>& guests() { return m_guests; }

    /// Starts a client with an identity of its own, unless the options give one.
    Guest& add(ClientOptions options = {}, const LinkQuality& link = kCable);
    /// As `add`, and waits for it to connect or fail.
    Guest& join(ClientOptions options = {}, const LinkQuality& link = kCable);

    void run(Time span);
    [[nodiscard]] bool runUntil(const std::function<bool()>& done, Time limit);
    [[nodiscard]] bool runUntilPhase(Phase phase, Time limit = std::chrono::seconds{30});

    /// A new process on the same address, with nothing of the old one but `evening`.
    void restartServer();

    /// What the server held on a recent tick, and when it ran it.
    struct Record {
        World world;
        std::vector<Event> events;
        Time at{};
    };

    [[nodiscard]] const Record* recordOf(Tick tick) const;

    bool serverFrozen = false;
    std::set<PlayerKey> banned;
    std::vector<World> finishedMatches;
    /// Those of the last match.
    std::vector<EarnedScore> earnedScores;
    /// What a shell would have stored.
    Evening evening;

    /// What the server sent to addresses that no guest has.
    std::vector<Datagram> strayDatagrams;

private:
    friend class Guest;

    void send(const Endpoint& to, ByteView datagram) override;

    void ticked(const World& world, std::span<const Event> events) override;
    void matchEnded(const World& world, const Board& board, std::span<const EarnedScore> scores) override;
    std::int64_t storeCup(const Cup& cup) override;
    void moderated(const Moderation& moderation) override;
    bool isBanned(const PlayerKey& key, const IpAddress& ip) override;
    std::optional<ScoreTable> scores(const Board& board, const PersonId& person) override;

    /// The server's next tick, and each frame that comes before it.
    void step();

    std::uint64_t m_nextSeed;
    Time m_now{};
    Tick m_ticksRun{};
    std::unique_ptr<Server> m_server;
    std::list<Guest> m_guests;
    std::deque<Record> m_records;
};

}  // namespace snakeway::testing
