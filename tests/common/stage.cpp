#include "tests/common/stage.hpp"

#include <stdexcept>

#include "common/rules/lifecycle.hpp"
#include "common/world/motion.hpp"

namespace snakeway {
namespace {

/// What a test places has ids from here up, clear of the referee's.
constexpr EntityId kFirstProp = 1'000'000;

auto& mustFind(auto& list, PlayerId id) {
    auto* found = findById(list, id);
    if (found == nullptr) {
        throw std::runtime_error("entity " + std::to_string(id) + " is not on the field");
    }
    return *found;
}

}  // namespace

Stage::Stage(Mode mode, int players, const GameSettings& settings)
    : HeadlessMatch(mode, numberedPlayers(players), settings), m_nextProp(kFirstProp) {
    if (!world.movers.empty()) {
        m_sample = world.movers.front();
    }
    std::erase_if(world.movers, [](const Mover& mover) { return !isMonster(mover); });
    world.trails.clear();
    world.items.clear();
}

Trail& Stage::snake(PlayerId id, const std::vector<Cell>& cells) {
    Trail trail{.id = id, .head = cells.front(), .length = static_cast<int>(cells.size())};
    for (std::size_t index = 1; index < cells.size(); ++index) {
        trail.steps.pushOldest(*std::ranges::find(
            kDirections, cells[index - 1], [&](Direction way) { return neighbour(cells[index], way); }));
    }
    trail.heading = trail.steps[0];
    player(id).species = Species::Snake;
    return insertById(world.trails, trail);
}

Trail& Stage::snake(PlayerId id, Cell head, Direction heading, int length) {
    std::vector<Cell> cells{head};
    while (std::ssize(cells) < length) {
        cells.push_back(neighbour(cells.back(), opposite(heading)));
    }
    return snake(id, cells);
}

Mover& Stage::mover(PlayerId id, Vec position) {
    Mover mover = m_sample;
    mover.id = id;
    mover.position = position;
    player(id).species = mover.look == Look::Car ? Species::Car : Species::Hero;
    return insertById(world.movers, mover);
}

Item& Stage::food(Cell cell) {
    return insertById(world.items, {.id = m_nextProp++, .course = {centreOf(cell)}});
}

Scheduled& Stage::vehicle(Vec position, Vec size, Fixed speed) {
    return insertById(world.scheduled, {.id = m_nextProp++,
                                        .size = size,
                                        .course = {position, {0, speed}, world.clock},
                                        .endsAt = world.clock + std::chrono::minutes{1}});
}

void Stage::tick(int count) {
    for (; count > 0; --count) {
        step();
        history.insert(history.end(), events.begin(), events.end());
        if (!wild) {
            std::erase_if(world.scheduled, [](const Scheduled& entity) { return entity.id < kFirstProp; });
            // Spilled food stays: it is the only kind that cannot be taken at once.
            std::erase_if(world.items, [](const Item& item) {
                return item.id < kFirstProp && item.takeableAt <= item.course.at;
            });
        }
    }
}

void Stage::beat(int count) {
    for (; count > 0; --count) {
        tick(static_cast<int>((world.handling.lastBeat + world.handling.beat - world.clock).count()));
    }
}

void Stage::turn(PlayerId id, Direction direction) {
    applyInput(world, id, {.turn = direction});
}

void Stage::hold(PlayerId id, Steering steering) {
    applyInput(world, id, {steering});
}

Trail& Stage::trailOf(PlayerId id) {
    return mustFind(world.trails, id);
}

Mover& Stage::moverOf(PlayerId id) {
    return mustFind(world.movers, id);
}

bool Stage::alive(PlayerId id) const {
    return onField(world, id);
}

std::vector<Event> Stage::seen(EventKind kind) const {
    std::vector<Event> found = history;
    std::erase_if(found, [kind](const Event& event) { return event.kind != kind; });
    return found;
}

std::pair<DeathCause, PlayerId> Stage::deathOf(PlayerId id) const {
    std::vector<Event> deaths = seen(EventKind::Death);
    std::erase_if(deaths, [id](const Event& event) { return event.player != id; });
    return deaths.size() == 1 ? std::pair{deaths[0].cause, deaths[0].other}
                              : std::pair{DeathCause::None, kNobody};
}

}  // namespace snakeway
