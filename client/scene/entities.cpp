#include "client/scene/entities.hpp"

#include <array>

namespace snakeway {
namespace {

/// Pictures of vehicles have this many pixels around the body, for mirrors and the shadow.
constexpr float kVehicleMargin = 30;
/// The body in assets/art/car.svg, in that file's units.
constexpr Point kCarDrawing{70, 124};

void putVehicle(const DrawContext& context, Picture picture, Stamp body) {
    const Frame frame = context.art[picture];
    body.size.x *= frame.width / (frame.width - 2 * kVehicleMargin);
    body.size.y *= frame.height / (frame.height - 2 * kVehicleMargin);
    context.put(picture, body);
}

/// A pile that grows in rows and then in layers, and leans against the car's motion.
void drawStack(const DrawContext& context, Point base, int count, float lean, float size) {
    constexpr int kPerLayer = 4;
    constexpr int kMostShown = 4 * kPerLayer;
    constexpr std::array<Point, kPerLayer> kSlots{
        {{-0.36F, -0.3F}, {0.36F, -0.3F}, {-0.36F, 0.3F}, {0.36F, 0.3F}}};
    for (int index = 0; index < std::min(count, kMostShown); ++index) {
        const int layer = index / kPerLayer;
        const Point slot = count == 1 ? Point{} : kSlots[index % kPerLayer];
        context.put(Picture::Cargo, base + (slot + Point{-lean * 1.2F, -0.26F} * layer) * size, size);
    }
}

void drawCar(const DrawContext& context, const MoverView& car, double clock) {
    const Mover& state = car.state;
    const Livery livery = liveryOf(state.id);
    const Point size = toPoint(state.size);
    const Point stretch{size.x / kCarDrawing.x, size.y / kCarDrawing.y};
    const Color plain = Color{}.faded(opacityOf(context, state.ghost));
    const float opacity = plain.a / 255.F;
    const float wobble = isAhead(state.slowUntil, clock) ? 0.05F * context.wave(5) : 0;
    const float lean = std::clamp(static_cast<float>(state.velocity.x) / 3200, -0.15F, 0.15F) + wobble;
    const auto onCar = [&](float x, float y) {
        return car.position + rotated({x * stretch.x, y * stretch.y}, lean);
    };
    const auto part = [&](float y, Point extent, Color tint) {
        return Stamp{onCar(0, y), {extent.x * stretch.x, extent.y * stretch.y}, lean, tint};
    };

    if (state.boosting) {
        drawFlame(context, onCar(-14, 56), lean, stretch.x);
        drawFlame(context, onCar(14, 56), lean, stretch.x);
    }
    putVehicle(context, Picture::Car, {car.position, size, lean, livery.body.faded(opacity)});
    for (const float y : {-37.F, 29.F}) {
        context.batch.picture(context.patternTile(livery.pattern),
                              part(y, {46, 38}, livery.marking.faded(opacity)));
    }
    context.put(Picture::Cockpit, part(-2, {40, 44}, plain));
    drawStack(context, onCar(0, 38), state.cargo, lean, 29 * stretch.x);
    if (isAhead(state.shieldedUntil, clock)) {
        context.put(Picture::Ring, {car.position, size * 1.3F + Point{20, 10}, lean,
                                    palette::kBoost.faded(0.7F + 0.2F * context.wave(2.5))});
    }
}

/// How far through a stride a walker is, from -1 to 1.
float paceOf(const DrawContext& context, const Mover& walker) {
    return walker.velocity == Vec{} ? 0 : context.wave(3.5, shareOf(scatter(walker.id), 0));
}

void drawFootShadow(const DrawContext& context, Point place, float size) {
    context.batch.picture(context.art.atlas().disc(),
                          {place + Point{0.03F, 0.5F} * size, Point{1.25F, 0.5F} * size, 0, kShadow});
}

void drawHero(const DrawContext& context, const MoverView& hero) {
    const Livery livery = liveryOf(hero.state.id);
    const float size = toPoint(hero.state.size).x;
    const float unit = size / 32;
    const float opacity = opacityOf(context, hero.state.ghost);
    const float pace = paceOf(context, hero.state);
    const float facing = hero.state.velocity.x < 0 ? -unit : unit;
    const Point body = hero.position + Point{0, -2.5F * std::abs(pace) * unit};
    const float sway = 0.07F * pace;

    drawFootShadow(context, hero.position, size);
    for (const float side : {-1.F, 1.F}) {
        context.batch.disc(hero.position + Point{4.5F * side, 14 + 2 * pace * side} * unit, 3.8F * unit,
                           palette::kInk.faded(opacity));
    }
    context.put(Picture::Hero, body, 48 * facing, livery.body.faded(opacity), sway);
    context.put(Picture::HeroFace, body, 48 * facing, Color{}.faded(opacity), sway);

    const Point shield = body + Point{-9 * facing, 7 * unit};
    context.batch.disc(shield, 9.5F * unit, palette::kInk.faded(opacity));
    context.batch.disc(shield, 7.8F * unit, livery.body.faded(opacity));
    context.batch.picture(context.patternTile(livery.pattern),
                          {shield, Point{18, 14} * unit, 0, livery.marking.faded(opacity)});
}

void drawMonster(const DrawContext& context, const MoverView& monster, double clock) {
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
            context.batch.disc(mix(goal, monster.position, kDotPitch * dot / distance), dot == 0 ? 5 : 2.2F,
                               palette::kMonster.faded(0.7F));
        }
    }
    const float hop = std::max(0.F, context.wave(running ? 4 : 1.4, shareOf(scatter(state.id), 0)));
    drawFootShadow(context, monster.position, size);
    context.put(hop > 0 ? Picture::MonsterHop : Picture::MonsterStill, monster.position + Point{0, -4 * hop},
                size * (state.velocity.x < 0 ? -1.375F : 1.375F));
}

}  // namespace

void drawMover(const DrawContext& context, const MoverView& mover, double clock) {
    if (!context.visible.grown(toPoint(mover.state.size).y + 2 * kCell).contains(mover.position)) {
        return;
    }
    switch (mover.state.look) {
    case Look::Hero: drawHero(context, mover); break;
    case Look::Monster: drawMonster(context, mover, clock); break;
    default: drawCar(context, mover, clock); break;
    }
}

void drawTraffic(const DrawContext& context, const CourseView<Scheduled>& vehicle) {
    // Dull beside any player's colour.
    constexpr std::array kSedanPaints{rgb(0xc2b49a), rgb(0x9aa7b8), rgb(0xb08f8c), rgb(0x93ab98)};
    const Point size = toPoint(vehicle.state.size);
    if (!context.visible.grown(size.y).contains(vehicle.position)) {
        return;
    }
    Stamp body{vehicle.position, size};
    switch (vehicle.state.look) {
    case Look::Sedan:
        body.tint = kSedanPaints[scatter(vehicle.state.id) % kSedanPaints.size()];
        putVehicle(context, Picture::Sedan, body);
        break;
    case Look::Truck: putVehicle(context, Picture::Truck, body); break;
    case Look::SlowTruck: putVehicle(context, Picture::SlowTruck, body); break;
    case Look::Speeder: {
        putVehicle(context, Picture::Speeder, body);
        const bool blue = context.flicker(2.5);
        context.put(Picture::Glow,
                    {vehicle.position + Point{size.x * (blue ? 0.2F : -0.2F), size.y * 0.06F},
                     Point{1.3F, 1.1F} * size.x, 0, blue ? rgb(0x2060ff) : rgb(0xff1828), true});
        break;
    }
    default: break;
    }
}

void drawItem(const DrawContext& context, const CourseView<Item>& item, double clock) {
    if (!context.visible.grown(kCell).contains(item.position)) {
        return;
    }
    const bool cargo = item.state.look == Look::Cargo;
    const bool transitioning = isAhead(item.state.takeableAt, clock);
    const float throb = context.wave(1.1, shareOf(scatter(item.state.id), 0));
    context.put(cargo ? Picture::Cargo : Picture::Food, item.position,
                (transitioning ? 26 : 35) + 1.5F * throb, Color{}.faded(transitioning ? 0.6F : 1),
                cargo ? 0.14F * throb : 0);
}

void drawFlame(const DrawContext& context, Point nozzle, float rotation, float size) {
    context.put(context.flicker(7.5) ? Picture::FlameShort : Picture::FlameLong,
                nozzle + rotated({0, 30 * size}, rotation), 28 * size, {}, rotation);
}

float opacityOf(const DrawContext& context, bool ghost) {
    return ghost ? 0.5F + 0.12F * context.wave(2.5) : 1;
}

}  // namespace snakeway
