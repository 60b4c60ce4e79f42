#include "common/match/referee.hpp"

#include "common/match/phases.hpp"
#include "common/match/standings.hpp"
#include "common/modes/modes.hpp"
#include "common/rules/lifecycle.hpp"
#include "common/rules/placement.hpp"
#include "common/rules/rules.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

int headCount(const World& world) {
    return static_cast<int>(world.players.size());
}

int playersStanding(const World& world) {
    return static_cast<int>(std::ranges::count(world.players, false, &Player::out));
}

void clearResult(Player& player, int lives) {
    player.score = 0;
    player.distance = {};
    player.lives = lives;
    player.out = false;
    player.respawnAt = {};
    player.place = 0;
}

void resetWorld(const Play& play, Mode mode, const GameSettings& settings) {
    World& world = play.world;
    for (Player& player : world.players) {
        despawn(play, player.id);
        clearResult(player, settings.lives);
    }
    world.clock = {};
    world.arena = {};
    world.handling = {};
    world.walls.clear();
    world.trails.clear();
    world.movers.clear();
    world.scheduled.clear();
    world.items.clear();
    world.match.mode = mode;
    world.match.playEndsAt = std::chrono::seconds{settings.seconds};
    world.match.lives = settings.lives;
    world.match.heat = 1;
    world.match.heats = 1;
}

}  // namespace

struct Referee::State {
    std::unique_ptr<Rules> rules;
    HiddenState hidden;
    /// The crowd that the arena is sized for.
    int crowd = 1;
    /// The most players that were ever in the running together.
    int contenders = 0;

    void lineUp(const Play& play) const {
        const std::vector<PlayerId> ids = playersByName(play.world);
        Placement placement(play);
        int index = 0;
        for (const PlayerId id : ids) {
            play.player(id).species = rules->enrol(play, id);
            placement.place(id, startingPoint(play, index++, headCount(play.world)), false);
        }
    }

    /// During play the arena grows only for a quarter more players, and at least two.
    void widenIfOutgrown(const Play& play) {
        const int slack = isMidMatch(play.world) ? std::max(2, crowd / 4) : 1;
        if (playersStanding(play.world) >= crowd + slack) {
            crowd = playersStanding(play.world);
            rules->layOut(play, crowd);
        }
    }

    [[nodiscard]] bool over(const World& world) const {
        const bool timeUp = world.match.playEndsAt != Tick{} && world.clock >= world.match.playEndsAt;
        // Alone, a player goes on to the last life.
        const bool decided = world.match.lives > 0 && playersStanding(world) < std::min(contenders, 2);
        return timeUp || decided || rules->finished();
    }
};

Referee::Referee(World& world, Mode mode, const GameSettings& settings, std::uint64_t seed)
    : m_state(std::make_unique<State>(State{.rules = makeRules(mode, settings),
                                            .hidden = {.random = Random(seed)},
                                            .crowd = std::max(1, headCount(world)),
                                            .contenders = headCount(world)})) {
    std::vector<Event> ignored;
    const Play play{world, m_state->hidden, ignored};
    resetWorld(play, mode, settings);
    m_state->rules->setUp(play);
    m_state->rules->layOut(play, m_state->crowd);
    m_state->lineUp(play);
    m_state->rules->restock(play);
}

Referee::~Referee() = default;

void Referee::admit(World& world, PlayerId player) {
    std::vector<Event> ignored;
    const Play play{world, m_state->hidden, ignored};
    const bool playing = isMidMatch(world);
    Player& entrant = play.player(player);
    despawn(play, player);
    clearResult(entrant, world.match.lives);
    entrant.species = m_state->rules->enrol(play, player);
    if (world.match.phase == Phase::Results ||
        (playing && world.match.lives > 0 && m_state->contenders > 0)) {
        entrant.lives = 0;
        entrant.out = true;
        return;
    }
    m_state->contenders = std::max(m_state->contenders, playersStanding(world));
    m_state->widenIfOutgrown(play);
    Vec wish = randomPoint(play, {});
    if (play.hidden.spawn.inARow) {
        wish.y = startingRow(world.arena);
    }
    Placement(play).place(player, wish, playing);
}

void Referee::dismiss(World& world, PlayerId player) {
    std::vector<Event> ignored;
    const Play play{world, m_state->hidden, ignored};
    despawn(play, player);
    for (PlayerHistory& history : m_state->hidden.histories) {
        if (history.shovedBy == player) {
            history.shovedBy = kNobody;
        }
    }
    // One who leaves before the start was never in the running.
    if (world.match.phase != Phase::Results && !isMidMatch(world)) {
        m_state->contenders = playersStanding(world) - 1;
    }
}

bool Referee::step(World& world, std::vector<Event>& events) {
    advance(world);
    if (world.match.phase != Phase::Playing || world.match.paused) {
        return false;
    }
    const Play play{world, m_state->hidden, events};
    m_state->rules->judge(play);
    settleGhosts(play);
    respawn(play);
    m_state->rules->restock(play);
    if (!m_state->over(world)) {
        return false;
    }
    for (const Standing& standing : standings(world)) {
        play.player(standing.player).place = standing.place;
    }
    return true;
}

}  // namespace snakeway
