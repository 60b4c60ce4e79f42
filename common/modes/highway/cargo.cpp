#include "common/modes/highway/cargo.hpp"

#include "common/modes/highway/tuning.hpp"
#include "common/world/fields.hpp"

namespace snakeway::highway {
namespace {

/// Food lies on the middle of a column, where a snake can line up with it.
void dropFood(const Play& play, Cell cell, Tick delay) {
    const World& world = play.world;
    if (std::ssize(world.items) < kMaxListSize) {
        play.addItem({.look = Look::Cargo,
                      .course = {keptInside(boxOf(cell), world.arena.size), {0, kFoodDrift}, world.clock},
                      .takeableAt = world.clock + delay});
    }
}

/// Spills on a ring of `radius` cells around a cell, and on wider ones once that is full.
void scatter(const Play& play, Cell centre, int radius, int amount) {
    constexpr std::array<Cell, 8> kRing{
        {{0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}}};
    constexpr std::size_t kRings = 4;
    for (std::size_t index = 0; index < static_cast<std::size_t>(amount); ++index) {
        const Cell way = kRing[index % kRing.size()];
        const int reach = radius + static_cast<int>(index / kRing.size() % kRings);
        dropFood(play, {centre.x + way.x * reach, centre.y + way.y * reach}, kSpillDelay);
    }
}

void shorten(Trail& trail, int length) {
    assert(length >= kBareLength && length <= trail.length);
    trail.length = length;
    trail.growth = 0;
    trail.steps.truncate(length);
}

}  // namespace

int cargoOf(const World& world, PlayerId player) {
    if (const Trail* trail = findById(world.trails, player)) {
        return trail->length + trail->growth - kBareLength;
    }
    const Mover* car = findById(world.movers, player);
    return car != nullptr ? car->cargo : 0;
}

void unload(World& world, PlayerId player) {
    if (Trail* trail = findById(world.trails, player)) {
        shorten(*trail, kBareLength);
    } else {
        getById(world.movers, player).cargo = 0;
    }
}

void flingFromCar(const Play& play, Mover& car, int amount, Vec fling) {
    assert(amount >= 0 && amount <= car.cargo);
    car.cargo -= amount;
    scatter(play, cellAt(car.position + fling), 1, amount);
}

void cutTail(const Play& play, Trail& trail, int length) {
    Cell tail;
    forEachCell(play.world.arena, trail, [&](Cell cell, int index) {
        tail = cell;
        if (index >= length) {
            dropFood(play, cell, kSpillDelay);
        }
    });
    scatter(play, tail, 1, trail.growth);
    shorten(trail, length);
}

void spillAll(const Play& play, PlayerId player) {
    if (Trail* trail = findById(play.world.trails, player)) {
        cutTail(play, *trail, kBareLength);
    } else if (Mover* car = findById(play.world.movers, player)) {
        scatter(play, cellAt(car->position), kSpillRadius, car->cargo);
        car->cargo = 0;
    }
}

void dropFoodString(const Play& play) {
    Random& random = play.hidden.random;
    const Direction along = random.chance(50) ? Direction::Right : Direction::Down;
    const int lastColumn =
        boardOf(play.world.arena).x - kFoodSideInset - (along == Direction::Right ? kFoodPerString : 1);
    Cell cell{random.between(kFoodSideInset, lastColumn), 0};
    cell.y = random.between(kFirstFoodRow, kLastFoodRow);
    for (int count = 0; count < kFoodPerString; ++count) {
        dropFood(play, cell, {});
        cell = neighbour(cell, along);
    }
}

void retireFood(World& world) {
    std::erase_if(world.items, [&](const Item& item) {
        return item.course.positionAt(world.clock).y >= world.arena.size.y;
    });
}

}  // namespace snakeway::highway
