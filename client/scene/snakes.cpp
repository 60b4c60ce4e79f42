#include "client/scene/snakes.hpp"

#include "client/scene/entities.hpp"

namespace snakeway {
namespace {

constexpr float kTaperLength = 1.5F * kCell;
constexpr float kTailGirth = 0.72F;
constexpr float kBulgeReach = 26;
constexpr float kBulgeGirth = 0.42F;
constexpr Point kSnakeShadow{3, 4.5F};

float girthAt(float distance, float length, std::span<const float> bulges) {
    const float taper = std::min(1.F, (length - distance) / kTaperLength);
    float swell = 0;
    for (const float bulge : bulges) {
        const float nearness = std::max(0.F, 1 - std::abs(distance - bulge) / kBulgeReach);
        swell = std::max(swell, nearness * nearness * (3 - 2 * nearness));
    }
    // Not right behind the head, which it would hide.
    swell *= std::min(1.F, distance / (1.5F * kCell));
    return (kTailGirth + (1 - kTailGirth) * taper * (2 - taper)) * (1 + kBulgeGirth * swell);
}

bool touches(std::span<const Point> spine, const Rect& area) {
    return std::ranges::any_of(spine, [&area](Point point) { return area.contains(point); });
}

}  // namespace

void SnakePainter::draw(const DrawContext& context, const TrailView& trail, const SnakeExtras& extras) {
    if (!touches(trail.spine, context.visible.grown(2 * kCell).moved(extras.shift * -1))) {
        return;
    }
    m_path.reset(trail.spine, kCell / 2, unitOf(opposite(trail.gaze)));
    placeSections(context, extras);

    const Livery livery = liveryOf(trail.id);
    const float opacity = opacityOf(context, trail.ghost);
    const Color body = livery.body.faded(opacity);
    const Frame picture = context.art[Picture::SnakeBody];
    const Frame section = Rect::around(picture.centre(), {picture.width, 0});
    if (trail.boosting) {
        const Section& tail = m_sections.back();
        const Point back = m_path.at(tail.distance).direction;
        drawFlame(context, tail.centre + back * 6, angleOf(back * -1), 1);
    }
    if (!trail.ghost && !context.distant()) {
        drawTail(context, kShadow, kSnakeShadow);
        drawSkin(context, section, kShadow, kSnakeShadow);
    }
    drawTail(context, body, {});
    drawSkin(context, section, body);
    if (!context.distant()) {
        drawSkin(context, context.patternTile(livery.pattern), livery.marking.faded(opacity));
        drawCargo(context, trail, extras);
    }
    drawHead(context, trail, body);
}

void SnakePainter::placeSections(const DrawContext& context, const SnakeExtras& extras) {
    constexpr float kPixelsPerRib = 6;
    const int ribsPerCell = std::clamp(static_cast<int>(kCell * context.scale() / kPixelsPerRib), 2, 12);
    const float length = m_path.length();
    const int count = static_cast<int>(std::ceil(length / kCell * ribsPerCell));
    m_sections.clear();
    bool lastIsSpare = false;
    for (int index = 0; index <= count; ++index) {
        const float distance = std::min(length, kCell * index / ribsPerCell);
        const auto [position, direction] = m_path.at(distance);
        const float reach = kCell / 2 * girthAt(distance, length, extras.bulges);
        const Section section{position + extras.shift, Point{-direction.y, direction.x} * reach, distance};

        // A straight stretch needs sections only where its pattern repeats.
        const bool straight = !m_sections.empty() && m_sections.back().side == section.side;
        if (straight && lastIsSpare) {
            m_sections.pop_back();
        }
        m_sections.push_back(section);
        lastIsSpare = straight && index % ribsPerCell != 0;
    }
}

void SnakePainter::drawSkin(const DrawContext& context, const Frame& frame, Color tint, Point offset) const {
    const Rect area = context.visible.grown(2 * kCell);
    for (std::size_t index = 1; index < m_sections.size(); ++index) {
        const Section& front = m_sections[index - 1];
        const Section& back = m_sections[index];
        if (!area.contains(front.centre)) {
            continue;
        }
        const float cells = front.distance / kCell;
        const Frame part{frame.x, frame.y + frame.height * (cells - std::floor(cells)), frame.width,
                         frame.height * (back.distance - front.distance) / kCell};
        const Point from = front.centre + offset;
        const Point to = back.centre + offset;
        context.batch.quad(part, {from + front.side, from - front.side, to - back.side, to + back.side},
                           tint);
    }
}

void SnakePainter::drawTail(const DrawContext& context, Color tint, Point offset) const {
    // The picture's first eighth only continues the body, so that filtering leaves no seam.
    const Frame whole = context.art[Picture::SnakeTail];
    const Frame tip{whole.x, whole.y + whole.height / 8, whole.width, whole.height * 7 / 8};
    const Section& section = m_sections.back();
    const Point from = section.centre + offset;
    const Point to = from + Point{section.side.y, -section.side.x} * 1.6F;
    context.batch.quad(tip, {from + section.side, from - section.side, to - section.side, to + section.side},
                       tint);
}

void SnakePainter::drawCargo(const DrawContext& context, const TrailView& trail,
                             const SnakeExtras& extras) const {
    for (int cell = trail.length - 1; extras.cargoAfter > 0 && cell >= extras.cargoAfter; --cell) {
        const Point place = m_path.at(std::min(cell * kCell, m_path.length())).position + extras.shift;
        context.put(Picture::Cargo, place, 25);
    }
}

void SnakePainter::drawHead(const DrawContext& context, const TrailView& trail, Color tint) const {
    const Point centre = m_sections.front().centre;
    const Point neck = m_path.at(0.6F * kCell).position - m_path.at(0).position;
    const float angle = angleOf(neck * -1);
    const Color plain{.a = tint.a};
    const auto onHead = [&](float x, float y) { return centre + rotated({x, y}, angle); };

    const float flick = context.wave(0.45, shareOf(scatter(trail.id), 0)) - 0.88F;
    if (flick > 0) {
        context.put(Picture::Tongue, onHead(0, -12 - flick * 120), 14, plain, angle);
    }
    context.put(Picture::SnakeHead, centre, 44, tint, angle);
    const Point gaze = unitOf(trail.gaze);
    for (const float side : {-8.F, 8.F}) {
        const Point eye = onHead(side, -1);
        context.put(Picture::Eye, eye + gaze, 20, plain);
        if (!context.distant()) {
            context.put(Picture::Pupil, eye + gaze * 4, 10, plain);
        }
    }
}

}  // namespace snakeway
