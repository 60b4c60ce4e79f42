#include "server/core/match_flow.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "common/match/phases.hpp"
#include "common/world/motion.hpp"

namespace snakeway {

MatchFlow::MatchFlow(const ServerOptions& options, ServerHost& host) : m_options(options), m_host(host) {
    returnToLobby();
}

int MatchFlow::seatLimit() const {
    const int most = infoOf(m_world.match.mode).maxPlayers;
    return m_options.maxPlayers > 0 ? std::min(m_options.maxPlayers, most) : most;
}

int MatchFlow::botTarget() const {
    return std::min(m_options.solo ? infoOf(m_world.match.mode).soloSeats : m_options.bots, seatLimit());
}

Mode MatchFlow::votedMode() const {
    std::array<int, kModeCount> votes{};
    for (const Player& player : m_world.players) {
        votes.at(static_cast<std::size_t>(player.vote)) += player.voted ? 1 : 0;
    }
    const auto votesFor = [&](Mode mode) { return votes.at(static_cast<std::size_t>(mode)); };
    Mode winner = m_options.mode;
    for (const ModeInfo& info : allModes()) {
        if (votesFor(info.mode) > votesFor(winner)) {
            winner = info.mode;
        }
    }
    return winner;
}

std::vector<Mode> MatchFlow::cupRounds() const {
    if (m_cup.underWay()) {
        return m_cup.rounds;
    }
    std::vector<Mode> modes;
    for (const ModeInfo& info : allModes()) {
        if (crowdFits(m_world.match, info.mode)) {
            modes.push_back(info.mode);
        }
    }
    return modes;
}

Mode MatchFlow::nextMode() const {
    return m_options.cup ? cupRounds().at(m_cup.underWay() ? m_cup.roundsPlayed : 0) : votedMode();
}

GameSettings MatchFlow::rules() const {
    const ModeInfo& mode = infoOf(m_world.match.mode);
    const bool inCup = m_world.match.cupRounds > 0;
    GameSettings game = m_options.game;
    if (m_options.solo && !inCup && mode.soloSurvival) {
        game.lives = 1;
        game.seconds = 0;
    } else if (game.seconds == 0 && (inCup || (game.lives > 0 && !mode.lethal))) {
        // The match is meant to end, and only a clock is sure to end it.
        game.seconds = GameSettings{}.seconds;
    }
    return game;
}

void MatchFlow::configure(const ServerOptions& options) {
    if (options.mode != m_options.mode) {
        clearVotes();
    }
    m_options = options;
    if (m_world.match.phase == Phase::Lobby) {
        showInLobby();
    }
}

void MatchFlow::clearVotes() {
    for (Player& player : m_world.players) {
        player.voted = false;
    }
}

void MatchFlow::restore(const Evening& evening) {
    m_referee.reset();
    while (!m_world.players.empty()) {
        remove(m_world.players.back().id);
    }
    m_people.restore(evening);
    m_cup = {evening.cup.id, evening.cup.rounds, evening.cup.roundsPlayed};
    returnToLobby();
}

void MatchFlow::add(Person& person, PlayerId id, bool away) {
    insertById(m_world.players, {.id = id, .name = person.name, .bot = person.id.isBot(), .away = away});
    if (m_world.match.phase == Phase::Countdown && !isMidMatch(m_world)) {
        m_outgrown = true;
    } else if (m_referee) {
        m_referee->admit(m_world, id);
    }
    m_people.seat(person, getById(m_world.players, id));
}

Person& MatchFlow::remove(PlayerId player) {
    Person& person = m_people.unseat(Player(getById(m_world.players, player)));
    if (m_referee) {
        m_referee->dismiss(m_world, player);
    }
    eraseById(m_world.players, player);
    return person;
}

void MatchFlow::updatePhase(const Crowd& crowd) {
    const MatchState& match = m_world.match;
    showTerms(crowd);
    if (!crowd.anyone && match.phase != Phase::Lobby && !m_pausedByHost) {
        returnToLobby();
    }
    // Nobody wants a bot to play their classic game while the window is stuck.
    m_soloStalled = m_options.solo && crowd.present == 0 && isMidMatch(m_world);
    updatePause();

    if (crowd.ready == 0 || match.held) {
        m_firstReadyAt.reset();
    } else if (!m_firstReadyAt && (match.phase == Phase::Lobby || crowd.eager > 0)) {
        m_firstReadyAt = m_world.tick;
    }
    if (match.phase == Phase::Results) {
        updateResults(crowd);
    } else if (match.phase == Phase::Lobby) {
        updateLobby(crowd);
    }
}

void MatchFlow::showTerms(const Crowd& crowd) {
    MatchState& match = m_world.match;
    match.crowd = std::min(crowd.wanting, m_options.maxPlayers > 0 ? m_options.maxPlayers : kMaxPlayers);
    match.held = m_options.holdLobby;
    match.modeLocked = !m_options.votes || m_options.cup;
    for (Player& player : m_world.players) {
        player.voted = player.voted && !match.modeLocked && crowdFits(match, player.vote);
    }
}

void MatchFlow::setPaused(bool paused) {
    m_pausedByHost = paused;
    updatePause();
}

void MatchFlow::updatePause() {
    MatchState& match = m_world.match;
    const bool wasPaused = std::exchange(match.paused, m_pausedByHost || m_soloStalled);
    if (wasPaused && (match.phase == Phase::Countdown || (match.phase == Phase::Playing && !match.paused))) {
        enterPhase(m_world, Phase::Countdown, kCountdown);
    }
}

void MatchFlow::updateLobby(const Crowd& crowd) {
    MatchState& match = m_world.match;
    if (nextMode() != match.mode || (m_options.cup && std::ssize(cupRounds()) != match.cupRounds)) {
        showInLobby();
    }
    match.phaseEndsAt = m_firstReadyAt ? *m_firstReadyAt + kLobbyPatience : Tick{};
    const bool agreed = m_firstReadyAt && (crowd.ready == crowd.present || m_world.tick >= match.phaseEndsAt);
    if (!match.paused && !match.held &&
        (agreed || (crowd.anyone && (m_options.autoStart || m_options.solo)))) {
        start();
    }
}

void MatchFlow::updateResults(const Crowd& crowd) {
    // A key that was pressed for the match's last moment should not skip its results.
    constexpr Tick kGlance{30};
    MatchState& match = m_world.match;
    const Tick usual = match.cupRound > 0 && !m_cup.underWay() ? kCupFinal : kResults;
    const Tick length = m_options.breakSeconds ? std::chrono::seconds{*m_options.breakSeconds} : usual;
    match.phaseEndsAt = m_options.solo ? Tick{} : m_resultsBegan + length;
    if (match.paused) {
        return;
    }
    const bool agreed =
        crowd.eager > 0 && crowd.ready == crowd.present && m_world.tick >= m_resultsBegan + kGlance;
    const bool due = !m_options.solo && m_world.tick >= match.phaseEndsAt;
    const bool goesOn = m_options.autoStart || (m_options.cup && m_cup.underWay());
    if (!match.held && (agreed || (due && goesOn))) {
        start();
    } else if (due) {
        returnToLobby();
    }
}

void MatchFlow::restart() {
    if (m_world.match.phase == Phase::Results && m_world.match.cupRound > 0 && m_options.cup) {
        assert(m_cup.roundsPlayed == m_world.match.cupRound);
        m_people.revokeCupPoints();
        --m_cup.roundsPlayed;
        storeCup();
    }
    start();
}

void MatchFlow::newCup() {
    beginCup();
    storeCup();
    if (m_world.match.phase == Phase::Lobby) {
        showInLobby();
    } else {
        start();
    }
}

void MatchFlow::beginCup() {
    // A cup in which nothing counted leaves no trace, so the new one takes its place.
    m_cup.id = m_cup.roundsPlayed > 0 ? 0 : m_cup.id;
    m_cup.roundsPlayed = 0;
    m_cup.rounds = cupRounds();
    m_people.clearCup();
}

void MatchFlow::start() {
    MatchState& match = m_world.match;
    if (!m_options.cup) {
        // The host's setting follows the vote, so that it never names another mode than the one played.
        m_options.mode = votedMode();
    } else if (!m_cup.underWay()) {
        beginCup();
    }
    ++match.number;
    match.mode = nextMode();
    match.cupRound = m_options.cup ? m_cup.roundsPlayed + 1 : 0;
    match.cupRounds = m_options.cup ? static_cast<int>(m_cup.rounds.size()) : 0;
    match.paused = m_pausedByHost = false;
    m_world.clock = {};
    enterPhase(m_world, Phase::Countdown, kCountdown);
    for (Player& player : m_world.players) {
        player.ready = false;
    }
    clearVotes();
    m_people.beginRound(m_options.cup);
    m_firstReadyAt.reset();
    // The arena is laid out on the next step, when the seats have been fitted to the mode.
    m_referee.reset();
    m_outgrown = true;
}

void MatchFlow::layOut() {
    MatchState& match = m_world.match;
    // Each match of a seeded server differs from the last, and is the same in every run.
    const std::uint64_t seed =
        m_options.seed + static_cast<std::uint64_t>(match.number) * 0x9E3779B97F4A7C15U;
    const GameSettings game = rules();
    m_referee = std::make_unique<Referee>(m_world, match.mode, game, seed);
    m_board = boardFor(match.mode, game, m_options.solo);
    match.solo = m_options.solo;
    m_outgrown = false;
}

void MatchFlow::showInLobby() {
    MatchState& match = m_world.match;
    match.mode = nextMode();
    match.cupRound = m_options.cup && m_cup.underWay() ? m_cup.roundsPlayed + 1 : 0;
    match.cupRounds = m_options.cup ? static_cast<int>(cupRounds().size()) : 0;
    m_people.beginRound(m_options.cup);
    layOut();
    m_referee.reset();
    m_world.trails.clear();
    m_world.movers.clear();
    m_world.scheduled.clear();
    m_world.items.clear();
}

void MatchFlow::returnToLobby() {
    enterPhase(m_world, Phase::Lobby);
    m_world.match.paused = m_pausedByHost = false;
    showInLobby();
}

bool MatchFlow::step(std::vector<Event>& events) {
    if (m_outgrown) {
        layOut();
    }
    if (m_world.match.paused) {
        // Every wait stands still.
        ++m_resultsBegan;
        if (m_firstReadyAt) {
            ++*m_firstReadyAt;
        }
    }
    if (!m_referee) {
        advance(m_world);
        return false;
    }
    const bool ended = stepMatch(m_world, *m_referee, events);
    m_people.followScores();
    if (ended) {
        finish();
    }
    return ended;
}

void MatchFlow::finish() {
    MatchState& match = m_world.match;
    if (match.cupRound > 0) {
        assert(match.cupRound == m_cup.roundsPlayed + 1);
        m_people.awardCupPoints();
        ++m_cup.roundsPlayed;
        // Rounds that the crowd has outgrown are dropped now, while this one can still become the final.
        const auto outgrown = [&](Mode mode) { return !crowdFits(match, mode); };
        m_cup.rounds.erase(
            std::remove_if(m_cup.rounds.begin() + m_cup.roundsPlayed, m_cup.rounds.end(), outgrown),
            m_cup.rounds.end());
        match.cupRounds = static_cast<int>(m_cup.rounds.size());
        storeCup();
    }
    m_host.matchEnded(m_world, m_board, m_people.earnedScores());
    m_resultsBegan = m_world.tick;
    updateResults({});
}

void MatchFlow::storeCup() {
    Cup cup = m_cup;
    cup.lines = m_people.cupLines();
    m_cup.id = m_host.storeCup(cup);
}

}  // namespace snakeway
