#include "client/scene/figures.hpp"

#include <array>

namespace snakeway {
namespace {

/// Pictures of vehicles have this many pixels around the body, for mirrors and the shadow.
constexpr float kVehicleMargin = 30;
/// The body in assets/art/car.svg, in that file's units.
constexpr Point kCarDrawing{70, 124};

void putVehicle(const Easel& easel, Picture picture, Stamp body) {
    const Frame frame = easel.art[picture];
    body.size.x *= frame.width / (frame.width - 2 * kVehicleMargin);
    body.size.y *= frame.height / (frame.height - 2 * kVehicleMargin);
    easel.put(picture, body);
}

/// A pile that grows in rows and then in layers, and leans against the car's motion.
void drawStack(const Easel& easel, Point base, int count, float lean, float size) {
    constexpr int kPerLayer = 4;
    constexpr int kMostShown = 4 * kPerLayer;
    constexpr std::array<Point, kPerLayer> kSlots{
        {{-0.36F, -0.3F}, {0.36F, -0.3F}, {-0.36F, 0.3F}, {0.36F, 0.3F}}};
    for (int index = 0; index < std::min(count, kMostShown); ++index) {
        const int layer = index / kPerLayer;
        const Point slot = count == 1 ? Point{} : kSlots[index % kPerLayer];
        easel.put(Picture::Cargo, base + (slot + Point{-lean * 1.2F, -0.26F} * layer) * size, size);
    }
}

void drawCar(const Easel& easel, const MoverView& car, double clock) {
    const Mover& state = car.state;
    const Livery livery = liveryOf(state.id);
    const Point size = toPoint(state.size);
    const Point stretch{size.x / kCarDrawing.x, size.y / kCarDrawing.y};
    const Color plain = Color{}.faded(opacityOf(easel, state.ghost));
    const float opacity = plain.a / 255.F;
    const float wobble = isAhead(state.slowUntil, clock) ? 0.05F * easel.wave(5) : 0;
    const float lean = std::clamp(static_cast<float>(state.velocity.x) / 3200, -0.15F, 0.15F) + wobble;
    const auto onCar = [&](float x, float y) {
        return car.position + rotated({x * stretch.x, y * stretch.y}, lean);
    };
    const auto part = [&](float y, Point extent, Color tint) {
        return Stamp{onCar(0, y), {extent.x * stretch.x, extent.y * stretch.y}, lean, tint};
    };

    if (state.boosting) {
        drawFlame(easel, onCar(-14, 56), lean, stretch.x);
        drawFlame(easel, onCar(14, 56), lean, stretch.x);
    }
    putVehicle(easel, Picture::Car, {car.position, size, lean, livery.body.faded(opacity)});
    for (const float y : {-37.F, 29.F}) {
        easel.batch.picture(easel.patternTile(livery.pattern),
                            part(y, {46, 38}, livery.marking.faded(opacity)));
    }
    easel.put(Picture::Cockpit, part(-2, {40, 44}, plain));
    drawStack(easel, onCar(0, 38), state.cargo, lean, 29 * stretch.x);
    if (isAhead(state.shieldedUntil, clock)) {
        easel.put(Picture::Ring, {car.position, size * 1.3F + Point{20, 10}, lean,
                                  palette::kBoost.faded(0.7F + 0.2F * easel.wave(2.5))});
    }
}

/// How far through a stride a walker is, from -1 to 1.
float paceOf(const Easel& easel, const Mover& walker) {
    return walker.velocity == Vec{} ? 0 : easel.wave(3.5, shareOf(scatter(walker.id), 0));
}

void drawFootShadow(const Easel& easel, Point place, float size) {
    easel.batch.picture(easel.art.atlas().disc(),
                        {place + Point{0.03F, 0.5F} * size, Point{1.25F, 0.5F} * size, 0, kShadow});
}

void drawHero(const Easel& easel, const MoverView& hero) {
    const Livery livery = liveryOf(hero.state.id);
    const float size = toPoint(hero.state.size).x;
    const float unit = size / 32;
    const float opacity = opacityOf(easel, hero.state.ghost);
    const float pace = paceOf(easel, hero.state);
    const float facing = hero.state.velocity.x < 0 ? -unit : unit;
    const Point body = hero.position + Point{0, -2.5F * std::abs(pace) * unit};
    const float sway = 0.07F * pace;

    drawFootShadow(easel, hero.position, size);
    for (const float side : {-1.F, 1.F}) {
        easel.batch.disc(hero.position + Point{4.5F * side, 14 + 2 * pace * side} * unit, 3.8F * unit,
                         palette::kInk.faded(opacity));
    }
    easel.put(Picture::Hero, body, 48 * facing, livery.body.faded(opacity), sway);
    easel.put(Picture::HeroFace, body, 48 * facing, Color{}.faded(opacity), sway);

    const Point shield = body + Point{-9 * facing, 7 * unit};
    easel.batch.disc(shield, 9.5F * unit, palette::kInk.faded(opacity));
    easel.batch.disc(shield, 7.8F * unit, livery.body.faded(opacity));
    easel.batch.picture(easel.patternTile(livery.pattern),
                        {shield, Point{18, 14} * unit, 0, livery.marking.faded(opacity)});
}

void drawMonster(const Easel& easel, const MoverView& monster, double clock) {
    const Mover& state = monster.state;
    const float size = toPoint(state.size).y;
    const bool running = state.velocity != Vec{};
    if (running || isAhead(state.departsAt, clock)) {
        // Counted back from the waypoint, so that the dots stay put as it runs.
        constexpr float kDotPitch = 16;
        constexpr int kMostDots = 64;
        const Point goal = toPoint(state.waypoint);
        const float distance = lengthOf(monster.position - goal);
        for (int dot = 0; dot < kMostDots && kDotPitch * dot < distance - size / 2; ++dot) {
            easel.batch.disc(mix(goal, monster.position, kDotPitch * dot / distance), dot == 0 ? 5 : 2.2F,
                             palette::kMonster.faded(0.7F));
        }
    }
    const float hop = std::max(0.F, easel.wave(running ? 4 : 1.4, shareOf(scatter(state.id), 0)));
    drawFootShadow(easel, monster.position, size);
    easel.put(hop > 0 ? Picture::MonsterHop : Picture::MonsterStill, monster.position + Point{0, -4 * hop},
              size * (state.velocity.x < 0 ? -1.375F : 1.375F));
}

}  // namespace

void drawMover(const Easel& easel, const MoverView& mover, double clock) {
    if (!easel.visible.grown(toPoint(mover.state.size).y + 2 * kCell).contains(mover.position)) {
        return;
    }
    switch (mover.state.look) {
    case Look::Hero: drawHero(easel, mover); break;
    case Look::Monster: drawMonster(easel, mover, clock); break;
    default: drawCar(easel, mover, clock); break;
    }
}

void drawTraffic(const Easel& easel, const CourseView<Scheduled>& vehicle) {
    // Dull beside any player's colour.
    constexpr std::array kSedanPaints{rgb(0xc2b49a), rgb(0x9aa7b8), rgb(0xb08f8c), rgb(0x93ab98)};
    const Point size = toPoint(vehicle.state.size);
    if (!easel.visible.grown(size.y).contains(vehicle.position)) {
        return;
    }
    Stamp body{vehicle.position, size};
    switch (vehicle.state.look) {
    case Look::Sedan:
        body.tint = kSedanPaints[scatter(vehicle.state.id) % kSedanPaints.size()];
        putVehicle(easel, Picture::Sedan, body);
        break;
    case Look::Truck: putVehicle(easel, Picture::Truck, body); break;
    case Look::SlowTruck: putVehicle(easel, Picture::SlowTruck, body); break;
    case Look::Speeder: {
        putVehicle(easel, Picture::Speeder, body);
        const bool blue = easel.flicker(2.5);
        easel.put(Picture::Glow, {vehicle.position + Point{size.x * (blue ? 0.2F : -0.2F), size.y * 0.06F},
                                  Point{1.3F, 1.1F} * size.x, 0, blue ? rgb(0x2060ff) : rgb(0xff1828), true});
        break;
    }
    default: break;
    }
}

void drawItem(const Easel& easel, const CourseView<Item>& item, double clock) {
    if (!easel.visible.grown(kCell).contains(item.position)) {
        return;
    }
    const bool cargo = item.state.look == Look::Cargo;
    const bool settling = isAhead(item.state.takeableAt, clock);
    const float throb = easel.wave(1.1, shareOf(scatter(item.state.id), 0));
    easel.put(cargo ? Picture::Cargo : Picture::Food, item.position, (settling ? 26 : 35) + 1.5F * throb,
              Color{}.faded(settling ? 0.6F : 1), cargo ? 0.14F * throb : 0);
}

void drawFlame(const Easel& easel, Point nozzle, float rotation, float size) {
    easel.put(easel.flicker(7.5) ? Picture::FlameShort : Picture::FlameLong,
              nozzle + rotated({0, 30 * size}, rotation), 28 * size, {}, rotation);
}

float opacityOf(const Easel& easel, bool ghost) {
    return ghost ? 0.5F + 0.12F * easel.wave(2.5) : 1;
}

}  // namespace snakeway
