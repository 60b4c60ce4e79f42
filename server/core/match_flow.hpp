#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/match/referee.hpp"
#include "server/core/people.hpp"
#include "server/core/server_host.hpp"
#include "server/core/server_options.hpp"

namespace snakeway {

/// Who is there, as far as the flow of matches cares.
struct Crowd {
    /// Someone is connected, or has a seat held.
    bool anyone = false;
    /// People who have a seat or are waiting for one.
    int wanting = 0;
    /// Seated people whose link is up.
    int present = 0;
    int ready = 0;
    /// Of the ready, those who said so themselves rather than being always ready.
    int eager = 0;
};

/// Owns the world, and takes it through lobby, countdown, play and results, and through a cup.
class MatchFlow {
public:
    static constexpr Tick kCountdown = std::chrono::seconds{3};
    static constexpr Tick kResults = std::chrono::seconds{8};
    /// Time to read the awards.
    static constexpr Tick kCupFinal = std::chrono::seconds{14};
    /// The longest that an idle player can hold up those who are ready.
    static constexpr Tick kLobbyPatience = std::chrono::seconds{20};

    MatchFlow(const ServerOptions& options, ServerHost& host);

    [[nodiscard]] World& world() { return m_world; }
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] People& people() { return m_people; }
    [[nodiscard]] const ServerOptions& options() const { return m_options; }
    /// Of the present match or, in the lobby, the next.
    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] int seatLimit() const;
    /// Bots fill the match up to this many players.
    [[nodiscard]] int botTarget() const;

    void configure(const ServerOptions& options);
    void clearVotes();
    /// Only while nobody is connected.
    void restore(const Evening& evening);

    void add(Person& person, PlayerId id, bool away);
    /// Returns whose seat it was.
    Person& remove(PlayerId player);

    /// Moves on to the next phase if it is due. The seat limit may change with it.
    void updatePhase(const Crowd& crowd);
    /// One tick. True on the tick on which a match ends.
    bool step(std::vector<Event>& events);

    /// Plays the present round again, taking back what it gave; in the lobby, starts the next.
    void restart();
    void newCup();
    /// A round that has not ended is void, and a cup keeps its place.
    void returnToLobby();
    void setPaused(bool paused);

private:
    [[nodiscard]] Mode votedMode() const;
    [[nodiscard]] Mode nextMode() const;
    /// The present cup's rounds or, if none is under way, those that a new one would have.
    [[nodiscard]] std::vector<Mode> cupRounds() const;
    [[nodiscard]] GameSettings rules() const;

    void showTerms(const Crowd& crowd);
    void updatePause();
    void updateLobby(const Crowd& crowd);
    void updateResults(const Crowd& crowd);
    void beginCup();
    void start();
    void layOut();
    void showInLobby();
    void finish();
    void storeCup();

    ServerOptions m_options;
    ServerHost& m_host;
    World m_world;
    People m_people{m_world};
    Board m_board;
    /// Its lines are kept by `m_people`.
    Cup m_cup;
    /// Null in the lobby.
    std::unique_ptr<Referee> m_referee;
    /// Players came during the countdown, so the arena should be sized again.
    bool m_outgrown = false;
    bool m_pausedByHost = false;
    bool m_soloStalled = false;
    std::optional<Tick> m_firstReadyAt;
    Tick m_resultsBegan{};
};

}  // namespace snakeway
