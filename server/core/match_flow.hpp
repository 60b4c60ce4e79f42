#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/match/referee.hpp"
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

    explicit MatchFlow(const ServerOptions& options);

    [[nodiscard]] World& world() { return m_world; }
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const ServerOptions& options() const { return m_options; }
    [[nodiscard]] int seatLimit() const;
    /// Bots fill the match up to this many players.
    [[nodiscard]] int botTarget() const;

    void configure(const ServerOptions& options);
    void chooseMode(Mode mode);
    void resumeCup(const CupProgress& progress) { m_resumed = progress; }
    /// `key` is zero for a bot.
    void add(Player player, const PlayerKey& key = {});
    void remove(PlayerId player);

    /// Moves on to the next phase if it is due. The seat limit may change with it.
    void updatePhase(const Crowd& crowd);

    /// One tick. True on the tick on which a match ends.
    bool step(std::vector<Event>& events);

    /// Starts a match, or a cup from its first round.
    void restart();
    void returnToLobby();
    bool setPaused(bool paused);

private:
    [[nodiscard]] int limitOf(Mode mode) const;
    [[nodiscard]] bool fits(Mode mode) const;
    [[nodiscard]] Mode votedMode() const;
    /// The modes from index `first` on that the crowd fits.
    [[nodiscard]] std::vector<Mode> cupModesFrom(int first) const;
    [[nodiscard]] GameSettings rules() const;

    void updateLobby(const Crowd& crowd);
    void updateResults(const Crowd& crowd);
    void startAgreed();
    void startNext();
    void start(Mode mode);
    void layOut();
    void showInLobby(Mode mode);
    void finish();

    ServerOptions m_options;
    World m_world;
    /// What is played unless a vote says otherwise.
    Mode m_mode;
    /// The entries are those of players who have not come back yet.
    CupProgress m_resumed;
    /// Null in the lobby.
    std::unique_ptr<Referee> m_referee;
    /// Players came during the countdown, so the arena should be sized again.
    bool m_outgrown = false;
    int m_wanting = 0;
    bool m_paused = false;
    std::optional<Tick> m_firstReadyAt;
    Tick m_resultsBegan{};
};

}  // namespace snakeway
