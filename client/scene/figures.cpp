#include "scene/figures.hpp"

#include <array>

namespace snakeway {
namespace {

/// Pictures of vehicles have this many pixels around the body, for mirrors and the shadow.
constexpr float kVehicleMargin = 30;
/// The body in assets/art/car.svg, in that file's units.
constexpr Point kCarDrawing{70, 124};

void putVehicle(const Painter& painter, Picture picture, Placement body) {
    const Frame frame = painter.art[picture];
    body.size.x *= frame.width / (frame.width - 2 * kVehicleMargin);
    body.size.y *= frame.height / (frame.height - 2 * kVehicleMargin);
    painter.put(picture, body);
}

/// A pile that grows in rows and then in layers, and leans against the car's motion.
void drawStack(const Painter& painter, Point base, int count, float lean, float size) {
    constexpr int kPerLayer = 4;
    constexpr int kMostShown = 4 * kPerLayer;
    constexpr std::array<Point, kPerLayer> kSlots{
        {{-0.36F, -0.3F}, {0.36F, -0.3F}, {-0.36F, 0.3F}, {0.36F, 0.3F}}};
    for (int index = 0; index < std::min(count, kMostShown); ++index) {
        const int layer = index / kPerLayer;
        const Point slot = count == 1 ? Point{} : kSlots[index % kPerLayer];
        painter.put(Picture::Cargo, base + (slot + Point{-lean * 1.2F, -0.26F} * layer) * size, size);
    }
}

void drawCar(const Painter& painter, const MoverView& car, double clock) {
    const Mover& state = car.state;
    const Livery livery = liveryOf(state.id);
    const Point size = toPoint(state.size);
    const Point stretch{size.x / kCarDrawing.x, size.y / kCarDrawing.y};
    const Color plain = Color{}.faded(opacityOf(painter, state.ghost));
    const float opacity = plain.a / 255.F;
    const float wobble = isAhead(state.slowUntil, clock) ? 0.05F * painter.wave(5) : 0;
    const float lean = std::clamp(static_cast<float>(state.velocity.x) / 3200, -0.15F, 0.15F) + wobble;
    const auto onCar = [&](float x, float y) {
        return car.position + rotated({x * stretch.x, y * stretch.y}, lean);
    };
    const auto part = [&](float y, Point extent, Color tint) {
        return Placement{onCar(0, y), {extent.x * stretch.x, extent.y * stretch.y}, lean, tint};
    };

    if (state.boosting) {
        drawFlame(painter, onCar(-14, 56), lean, stretch.x);
        drawFlame(painter, onCar(14, 56), lean, stretch.x);
    }
    putVehicle(painter, Picture::Car, {car.position, size, lean, livery.body.faded(opacity)});
    for (const float y : {-37.F, 29.F}) {
        painter.batch.picture(painter.patternTile(livery.pattern),
                              part(y, {46, 38}, livery.marking.faded(opacity)));
    }
    painter.put(Picture::Cockpit, part(-2, {40, 44}, plain));
    drawStack(painter, onCar(0, 38), state.cargo, lean, 29 * stretch.x);
    if (isAhead(state.shieldedUntil, clock)) {
        painter.put(Picture::Ring, {car.position, size * 1.3F + Point{20, 10}, lean,
                                    palette::kBoost.faded(0.7F + 0.2F * painter.wave(2.5))});
    }
}

/// How far through a stride a walker is, from -1 to 1.
float paceOf(const Painter& painter, const Mover& walker) {
    return walker.velocity == Vec{} ? 0 : painter.wave(3.5, shareOf(scatter(walker.id), 0));
}

void drawFootShadow(const Painter& painter, Point place, float size) {
    painter.batch.picture(painter.art.atlas().disc(),
                          {place + Point{0.03F, 0.5F} * size, Point{1.25F, 0.5F} * size, 0, kShadow});
}

void drawHero(const Painter& painter, const MoverView& hero) {
    const Livery livery = liveryOf(hero.state.id);
    const float size = toPoint(hero.state.size).x;
    const float unit = size / 32;
    const float opacity = opacityOf(painter, hero.state.ghost);
    const float pace = paceOf(painter, hero.state);
    const float facing = hero.state.velocity.x < 0 ? -unit : unit;
    const Point body = hero.position + Point{0, -2.5F * std::abs(pace) * unit};
    const float sway = 0.07F * pace;

    drawFootShadow(painter, hero.position, size);
    for (const float side : {-1.F, 1.F}) {
        painter.batch.disc(hero.position + Point{4.5F * side, 14 + 2 * pace * side} * unit, 3.8F * unit,
                           palette::kInk.faded(opacity));
    }
    painter.put(Picture::Hero, body, 48 * facing, livery.body.faded(opacity), sway);
    painter.put(Picture::HeroFace, body, 48 * facing, Color{}.faded(opacity), sway);

    const Point shield = body + Point{-9 * facing, 7 * unit};
    painter.batch.disc(shield, 9.5F * unit, palette::kInk.faded(opacity));
    painter.batch.disc(shield, 7.8F * unit, livery.body.faded(opacity));
    painter.batch.picture(painter.patternTile(livery.pattern),
                          {shield, Point{18, 14} * unit, 0, livery.marking.faded(opacity)});
}

void drawMonster(const Painter& painter, const MoverView& monster, double clock) {
    const Mover& state = monster.state;
    const float size = toPoint(state.size).y;
    const bool running = state.velocity != Vec{};
    if (running || isAhead(state.departsAt, clock)) {
        // Counted back from the waypoint, so that the dots stay put as it runs.
        const Point goal = toPoint(state.waypoint);
        const float distance = lengthOf(monster.position - goal);
        for (int dot = 0; 16.F * dot < distance - size / 2; ++dot) {
            painter.batch.disc(mix(goal, monster.position, 16.F * dot / distance), dot == 0 ? 5 : 2.2F,
                               palette::kMonster.faded(0.7F));
        }
    }
    const float hop = std::max(0.F, painter.wave(running ? 4 : 1.4, shareOf(scatter(state.id), 0)));
    drawFootShadow(painter, monster.position, size);
    painter.put(hop > 0 ? Picture::MonsterHop : Picture::MonsterStill, monster.position + Point{0, -4 * hop},
                size * (state.velocity.x < 0 ? -1.375F : 1.375F));
}

}  // namespace

void drawMover(const Painter& painter, const MoverView& mover, double clock) {
    if (!painter.visible.grown(toPoint(mover.state.size).y + 2 * kCell).contains(mover.position)) {
        return;
    }
    switch (mover.state.look) {
    case Look::Hero: drawHero(painter, mover); break;
    case Look::Monster: drawMonster(painter, mover, clock); break;
    default: drawCar(painter, mover, clock); break;
    }
}

void drawTraffic(const Painter& painter, const CourseView<Scheduled>& vehicle) {
    // Dull beside any player's colour.
    constexpr std::array kSedanPaints{rgb(0xc2b49a), rgb(0x9aa7b8), rgb(0xb08f8c), rgb(0x93ab98)};
    const Point size = toPoint(vehicle.state.size);
    if (!painter.visible.grown(size.y).contains(vehicle.position)) {
        return;
    }
    Placement body{vehicle.position, size};
    switch (vehicle.state.look) {
    case Look::Sedan:
        body.tint = kSedanPaints[scatter(vehicle.state.id) % kSedanPaints.size()];
        putVehicle(painter, Picture::Sedan, body);
        break;
    case Look::Truck: putVehicle(painter, Picture::Truck, body); break;
    case Look::SlowTruck: putVehicle(painter, Picture::SlowTruck, body); break;
    case Look::Speeder: {
        putVehicle(painter, Picture::Speeder, body);
        const bool blue = painter.flicker(2.5);
        painter.put(Picture::Glow,
                    {vehicle.position + Point{size.x * (blue ? 0.2F : -0.2F), size.y * 0.06F},
                     Point{1.3F, 1.1F} * size.x, 0, blue ? rgb(0x2060ff) : rgb(0xff1828), true});
        break;
    }
    default: break;
    }
}

void drawItem(const Painter& painter, const CourseView<Item>& item, double clock) {
    if (!painter.visible.grown(kCell).contains(item.position)) {
        return;
    }
    const bool cargo = item.state.look == Look::Cargo;
    const bool settling = isAhead(item.state.takeableAt, clock);
    const float throb = painter.wave(1.1, shareOf(scatter(item.state.id), 0));
    painter.put(cargo ? Picture::Cargo : Picture::Food, item.position, (settling ? 26 : 35) + 1.5F * throb,
                Color{}.faded(settling ? 0.6F : 1), cargo ? 0.14F * throb : 0);
}

void drawFlame(const Painter& painter, Point nozzle, float rotation, float size) {
    painter.put(painter.flicker(7.5) ? Picture::FlameShort : Picture::FlameLong,
                nozzle + rotated({0, 30 * size}, rotation), 28 * size, {}, rotation);
}

float opacityOf(const Painter& painter, bool ghost) {
    return ghost ? 0.5F + 0.12F * painter.wave(2.5) : 1;
}

}  // namespace snakeway
