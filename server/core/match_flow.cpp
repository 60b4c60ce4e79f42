#include "server/core/match_flow.hpp"

#include <array>
#include <utility>

#include "common/match/phases.hpp"
#include "common/match/standings.hpp"
#include "common/world/motion.hpp"

namespace snakeway {

MatchFlow::MatchFlow(const ServerOptions& options) : m_options(options), m_mode(options.mode) {
    returnToLobby();
}

int MatchFlow::limitOf(Mode mode) const {
    const int most = infoOf(mode).maxPlayers;
    return m_options.maxPlayers > 0 ? std::min(m_options.maxPlayers, most) : most;
}

int MatchFlow::seatLimit() const {
    return limitOf(m_world.match.mode);
}

int MatchFlow::botTarget() const {
    return std::min(m_options.solo ? infoOf(m_world.match.mode).soloSeats : m_options.bots, seatLimit());
}

bool MatchFlow::fits(Mode mode) const {
    return std::min(
               {m_wanting, kMaxPlayers, m_options.maxPlayers > 0 ? m_options.maxPlayers : kMaxPlayers}) <=
           infoOf(mode).maxPlayers;
}

Mode MatchFlow::votedMode() const {
    std::array<int, kModeCount> votes{};
    for (const Player& player : m_world.players) {
        votes.at(static_cast<std::size_t>(player.vote)) += player.voted ? 1 : 0;
    }
    const auto votesFor = [&](Mode mode) { return votes.at(static_cast<std::size_t>(mode)); };
    Mode winner = m_mode;
    for (const ModeInfo& info : allModes()) {
        if (votesFor(info.mode) > votesFor(winner) && fits(info.mode)) {
            winner = info.mode;
        }
    }
    return winner;
}

std::vector<Mode> MatchFlow::cupModesFrom(int first) const {
    std::vector<Mode> modes;
    for (const ModeInfo& info : allModes().subspan(static_cast<std::size_t>(first))) {
        if (fits(info.mode)) {
            modes.push_back(info.mode);
        }
    }
    return modes;
}

GameSettings MatchFlow::rules() const {
    GameSettings game = m_options.game;
    if (m_options.solo && !m_options.cup && infoOf(m_world.match.mode).soloSurvival) {
        game.lives = 1;
        game.seconds = 0;
    }
    return game;
}

void MatchFlow::configure(const ServerOptions& options) {
    if (options.mode != m_options.mode) {
        chooseMode(options.mode);
    }
    m_options = options;
    if (m_world.match.phase == Phase::Lobby) {
        showInLobby(m_world.match.mode);
    }
}

void MatchFlow::chooseMode(Mode mode) {
    m_mode = mode;
    for (Player& player : m_world.players) {
        player.voted = false;
    }
}

void MatchFlow::add(Player player, const PlayerKey& key) {
    std::erase_if(m_resumed.entries, [&](const CupProgress::Entry& entry) {
        const bool returns = entry.key == key && entry.name == player.name;
        player.cupPoints += returns ? entry.points : 0;
        return returns;
    });
    const PlayerId id = insertById(m_world.players, std::move(player)).id;
    if (m_world.match.phase == Phase::Countdown) {
        m_outgrown = true;
    } else if (m_referee) {
        m_referee->admit(m_world, id);
    }
}

void MatchFlow::remove(PlayerId player) {
    if (m_referee) {
        m_referee->dismiss(m_world, player);
    }
    eraseById(m_world.players, player);
}

void MatchFlow::updatePhase(const Crowd& crowd) {
    m_wanting = crowd.wanting;
    if (!crowd.anyone && m_world.match.phase != Phase::Lobby) {
        returnToLobby();
    }
    if (crowd.ready == 0) {
        m_firstReadyAt.reset();
    } else if (!m_firstReadyAt && (m_world.match.phase == Phase::Lobby || crowd.eager > 0)) {
        m_firstReadyAt = m_world.tick;
    }
    if (m_world.match.phase == Phase::Results) {
        updateResults(crowd);
    } else if (m_world.match.phase == Phase::Lobby) {
        updateLobby(crowd);
    }
    // Nobody wants a bot to play their classic game while the window is stuck.
    const bool soloStalled = m_options.solo && crowd.present == 0 && m_world.match.phase == Phase::Playing;
    m_world.match.paused = m_paused || soloStalled;
}

void MatchFlow::updateLobby(const Crowd& crowd) {
    MatchState& match = m_world.match;
    const std::vector<Mode> cup = m_options.cup ? cupModesFrom(0) : std::vector<Mode>{};
    match.cupRounds = static_cast<int>(cup.size());
    if (const Mode mode =
            cup.empty() ? votedMode() : cup[static_cast<std::size_t>(m_resumed.roundsPlayed) % cup.size()];
        mode != match.mode) {
        showInLobby(mode);
    }
    match.phaseEndsAt = m_firstReadyAt ? *m_firstReadyAt + kLobbyPatience : Tick{};
    const bool agreed = m_firstReadyAt && (crowd.ready == crowd.present || m_world.tick >= match.phaseEndsAt);
    if (agreed || (crowd.anyone && (m_options.autoStart || m_options.solo))) {
        startAgreed();
    }
}

void MatchFlow::updateResults(const Crowd& crowd) {
    // A key that was pressed for the match's last moment should not skip its results.
    constexpr Tick kGlance{30};
    const MatchState& match = m_world.match;
    const bool agreed =
        crowd.eager > 0 && crowd.ready == crowd.present && m_world.tick >= m_resultsBegan + kGlance;
    const bool due = match.phaseEndsAt > Tick{} && m_world.tick >= match.phaseEndsAt;
    if (agreed || (due && (m_options.autoStart || match.cupRound < match.cupRounds))) {
        startNext();
    } else if (due) {
        returnToLobby();
    }
}

void MatchFlow::startAgreed() {
    const std::vector<Mode> cup = cupModesFrom(0);
    const int played = std::exchange(m_resumed.roundsPlayed, 0);
    if (!m_options.cup || played == 0 || played >= std::ssize(cup)) {
        restart();
        return;
    }
    m_world.match.cupRound = played + 1;
    start(cup[static_cast<std::size_t>(played)]);
}

void MatchFlow::startNext() {
    MatchState& match = m_world.match;
    const std::vector<Mode> rest = cupModesFrom(static_cast<int>(match.mode) + 1);
    if (!m_options.cup || match.cupRound >= match.cupRounds || rest.empty()) {
        restart();
        return;
    }
    match.cupRounds = match.cupRound + static_cast<int>(rest.size());
    ++match.cupRound;
    start(rest.front());
}

void MatchFlow::restart() {
    m_resumed = {};
    const std::vector<Mode> cup = m_options.cup ? cupModesFrom(0) : std::vector<Mode>{};
    m_world.match.cupRounds = static_cast<int>(cup.size());
    m_world.match.cupRound = cup.empty() ? 0 : 1;
    for (Player& player : m_world.players) {
        player.cupPoints = 0;
        player.feats = {};
    }
    m_mode = votedMode();
    start(cup.empty() ? m_mode : cup.front());
}

void MatchFlow::start(Mode mode) {
    for (Player& player : m_world.players) {
        player.ready = false;
        player.voted = false;
    }
    MatchState& match = m_world.match;
    ++match.number;
    match.mode = mode;
    enterPhase(m_world, Phase::Countdown, kCountdown);
    m_firstReadyAt.reset();
    m_paused = false;
    // The arena is laid out on the next step, when the seats have been fitted to the mode.
    m_referee.reset();
    m_outgrown = true;
}

void MatchFlow::layOut() {
    const MatchState before = m_world.match;
    // Each match of a seeded server differs from the last, and is the same in every run.
    const std::uint64_t seed =
        m_options.seed + static_cast<std::uint64_t>(before.number) * 0x9E3779B97F4A7C15U;
    m_referee = std::make_unique<Referee>(m_world, before.mode, rules(), seed);

    m_world.match.solo = m_options.solo;
    m_outgrown = false;
}

void MatchFlow::showInLobby(Mode mode) {
    m_world.match.mode = mode;
    layOut();
    m_referee.reset();
    m_world.trails.clear();
    m_world.movers.clear();
    m_world.scheduled.clear();
    m_world.items.clear();
}

void MatchFlow::returnToLobby() {
    enterPhase(m_world, Phase::Lobby);
    m_world.match.cupRound = 0;
    m_world.match.paused = m_paused = false;
    showInLobby(m_mode);
}

bool MatchFlow::setPaused(bool paused) {
    if (m_world.match.phase != Phase::Playing) {
        return false;
    }
    m_world.match.paused = m_paused = paused;
    return true;
}

bool MatchFlow::step(std::vector<Event>& events) {
    if (m_outgrown) {
        layOut();
    }
    if (!m_referee) {
        advance(m_world);
        return false;
    }
    const bool ended = stepMatch(m_world, *m_referee, events);
    if (ended) {
        finish();
    }
    return ended;
}

void MatchFlow::finish() {
    MatchState& match = m_world.match;
    for (Player& player : m_world.players) {
        if (match.cupRound > 0 && player.place > 0) {
            player.cupPoints += cupPointsFor(player.place, static_cast<int>(m_world.players.size()));
        }
    }
    const bool cupEnded = match.cupRound > 0 && match.cupRound == match.cupRounds;
    m_resultsBegan = m_world.tick;
    match.phaseEndsAt = m_options.solo ? Tick{} : m_world.tick + (cupEnded ? kCupFinal : kResults);
}

}  // namespace snakeway
