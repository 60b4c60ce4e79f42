#include "client/scene/ground.hpp"

#include <array>

#include "client/scene/tiles.hpp"

// Large areas are plain opaque colour, painted about once, because a machine with no graphics
// card pays for every textured or blended pixel.

namespace snakeway {
namespace {

/// Two shades that alternate.
using Shades = std::array<Color, 2>;

constexpr Shades kGrass{rgb(0x6cbf5a), rgb(0x66b856)};
constexpr Shades kLawn{rgb(0x2c6e5c), rgb(0x286554)};
constexpr Shades kAsphalt{rgb(0x4b516e), rgb(0x474d69)};
constexpr Shades kKerb{palette::kPaper, rgb(0xf0524a)};
constexpr Color kSand = rgb(0xe6cf9c);
constexpr Color kClearing = rgb(0xa4d36b);

constexpr float kLaneWidth = 100;
constexpr float kKerbWidth = 14;
constexpr float kShoulderWidth = 36;

Color shadeOf(const Shades& shades, const GroundTile& tile) {
    return shades[(tile.column + tile.row) & 1];
}

void fillTiles(const DrawContext& context, const Rect& area, Point pitch, double travelled,
               const Shades& shades) {
    const Rect shown = area.within(context.visible);
    forEachTile(shown, pitch, travelled, [&](const GroundTile& tile) {
        context.batch.fill(tile.area.within(shown), shadeOf(shades, tile));
    });
}

/// Mown stripes, everywhere but on `hole`.
void fillGrass(const DrawContext& context, const Rect& hole, double travelled) {
    for (const Rect& part : partsOutside(context.visible, hole)) {
        forEachTile({0, part.y, 1, part.height}, {1, 160}, travelled, [&](const GroundTile& stripe) {
            context.batch.fill(Rect{part.x, stripe.area.y, part.width, stripe.area.height}.within(part),
                               shadeOf(kGrass, stripe));
        });
    }
}

/// Small things here and there on the floor. `rarity` is how many tiles there are to each.
void strew(const DrawContext& context, const Rect& floor, double travelled, std::uint32_t rarity,
           Picture picture, float width) {
    constexpr float kPitch = 96;
    if (context.distant()) {
        return;
    }
    forEachTile(floor.within(context.visible.grown(2 * width)), {kPitch, kPitch}, travelled,
                [&](const GroundTile& tile) {
                    const std::uint32_t bits = scatter(tile.column, tile.row, static_cast<int>(picture));
                    const Point place =
                        tile.area.corner() + Point{shareOf(bits, 0), shareOf(bits, 1)} * kPitch;
                    if ((bits >> 16U) % rarity == 0 && floor.grown(-width / 2).contains(place)) {
                        context.put(picture, place, width);
                    }
                });
}

void drawRoad(const DrawContext& context, float width, double travelled) {
    const Rect tall = context.visible.grown(4 * kCell);
    const auto band = [&tall](float left, float across) { return Rect{left, tall.y, across, tall.height}; };
    const Rect road = band(0, width);
    const Rect verge = band(-kShoulderWidth, width + 2 * kShoulderWidth);
    const int lanes = std::max(1, static_cast<int>(std::lround(width / kLaneWidth)));
    const float lane = width / lanes;

    fillGrass(context, verge, travelled);
    for (int index = 0; index < lanes; ++index) {
        context.batch.fill(band(lane * index, lane).within(context.visible), kAsphalt[index % 2]);
    }
    for (const float kerb : {-kKerbWidth, width}) {
        context.batch.fill(band(kerb < 0 ? -kShoulderWidth : width, kShoulderWidth), kSand);
        context.batch.fill(band(kerb - 3, kKerbWidth + 6), palette::kInk);
        forEachTile(band(0, 1), {1, 48}, travelled, [&](const GroundTile& tile) {
            context.batch.fill({kerb, tile.area.y, kKerbWidth, tile.area.height}, shadeOf(kKerb, tile));
        });
    }

    const float dashWidth = std::max(5.F, 1.2F / context.scale());
    forEachTile(band(lane, width - lane).within(tall), {lane, 128}, travelled, [&](const GroundTile& tile) {
        if (tile.column > 0) {
            context.batch.fill({tile.area.x - dashWidth / 2, tile.area.y, dashWidth, 56}, rgb(0x8f95b3));
        }
    });
    for (const float edge : {8.F, width - 12}) {
        context.batch.fill(band(edge, 4), mix(palette::kGold, kAsphalt[0], 0.25F));
    }
    forEachTile(road.within(tall), {lane, 2048}, travelled,
                [&](const GroundTile& tile) { context.put(Picture::Arrow, tile.area.centre(), 40); });
    strew(context, road, travelled, 40, Picture::Skid, 64);
    strew(context, road, travelled, 20, Picture::Crack, 48);
    strew(context, road, travelled, 60, Picture::Drain, 36);
    drawScenery(context, verge, travelled);
}

void drawBlocks(const DrawContext& context, const Rect& area) {
    if (context.batch.full()) {
        return;
    }
    forEachTile(area.within(context.visible), {kCell, kCell}, 0, [&](const GroundTile& tile) {
        const std::uint32_t bits = scatter(tile.column, tile.row);
        context.put(Picture::Wall, tile.area.centre(), kCell, mix(Color{}, rgb(0xd9d2d0), shareOf(bits, 0)));
        if (shareOf(bits, 1) < 0.25F && !context.distant()) {
            context.put(Picture::Crack, tile.area.centre(), 20, {}, 2 * kPi * shareOf(bits, 2));
        }
    });
}

/// An open edge: a line of lights that snakes pass through.
void drawPortals(const DrawContext& context, const Rect& bounds) {
    for (const Rect& side : partsOutside(bounds.grown(kCell), bounds)) {
        forEachTile(side.within(context.visible), {kCell, kCell}, 0, [&](const GroundTile& tile) {
            const Point centre = tile.area.centre();
            const Point out{centre.x < 0 ? -1.F : (centre.x > bounds.width ? 1.F : 0.F),
                            centre.y < 0 ? -1.F : (centre.y > bounds.height ? 1.F : 0.F)};
            if (out.x * out.y == 0) {
                context.put(Picture::Chevron, centre, 20, palette::kBoost.faded(0.7F), angleOf(out));
            }
        });
    }
}

void drawBoard(const DrawContext& context, const World& world) {
    const Rect bounds = boundsOf(world.arena);
    const Rect framed = framedBoundsOf(world.arena);
    const auto rim = partsOutside(framed, bounds);
    const float square = context.distant() ? 4 * kCell : kCell;
    fillGrass(context, framed, 0);
    fillTiles(context, bounds, {square, square}, 0, kLawn);
    for (const Rect& side : rim) {
        context.batch.fill(side, world.arena.wrap ? palette::kPanel : palette::kInk);
    }

    drawScenery(context, framed, 0);
    for (const Wall& wall : world.walls) {
        context.batch.rect(boundsOf(wall).moved({5, 7}).within(bounds), kShadow);
    }
    for (const Wall& wall : world.walls) {
        context.batch.rect(boundsOf(wall).grown(1), palette::kInk);
        drawBlocks(context, boundsOf(wall));
    }
    if (world.arena.wrap) {
        drawPortals(context, bounds);
        return;
    }
    context.batch.rect({0, 0, bounds.width, 7}, kShadow);
    context.batch.rect({0, 7, 5, bounds.height - 7}, kShadow);
    for (const Rect& side : rim) {
        drawBlocks(context, side);
    }
}

void drawFence(const DrawContext& context, const Rect& line) {
    const std::array corners = line.corners();
    const auto eachSide = [&corners](auto visit) {
        for (std::size_t side = 0; side < corners.size(); ++side) {
            visit(corners[side], corners[(side + 1) % corners.size()]);
        }
    };
    eachSide(
        [&](Point from, Point to) { context.batch.line(from + Point{3, 5}, to + Point{3, 5}, 8, kShadow); });
    eachSide([&](Point from, Point to) {
        context.batch.line(from, to, 9, palette::kInk);
        context.batch.line(from, to, 5, rgb(0xb57c4b));
    });
    eachSide([&](Point from, Point to) {
        const int posts = std::max(1, static_cast<int>(lengthOf(to - from) / 48));
        for (int post = 0; post < posts; ++post) {
            const Point place = mix(from, to, static_cast<float>(post) / posts);
            if (context.visible.grown(kCell).contains(place)) {
                context.batch.disc(place, 8, palette::kInk);
                context.batch.disc(place, 5.8F, rgb(0xe0ad72));
            }
        }
    });
}

void drawField(const DrawContext& context, const Arena& arena) {
    const Rect fence = boundsOf(arena).grown(8);
    fillGrass(context, fence, 0);
    fillTiles(context, fence, {64, 64}, 0, {kClearing, mix(kClearing, kGrass[0], 0.12F)});
    strew(context, fence, 0, 14, Picture::Earth, 96);
    strew(context, fence, 0, 9, Picture::Mushrooms, 24);
    strew(context, fence, 0, 1, Picture::Tuft, 18);
    strew(context, fence, 0, 4, Picture::Flowers, 26);
    drawScenery(context, framedBoundsOf(arena), 0);
    drawFence(context, fence);
}

}  // namespace

void drawGround(const DrawContext& context, const World& world, double clock) {
    switch (world.arena.ground) {
    case Ground::Board: drawBoard(context, world); break;
    case Ground::Field: drawField(context, world.arena); break;
    case Ground::Road:
        drawRoad(context, std::max(kCell, boundsOf(world.arena).width), clock * world.arena.scroll / kUnit);
        break;
    }
}

Rect framedBoundsOf(const Arena& arena) {
    const Rect bounds = boundsOf(arena);
    switch (arena.ground) {
    case Ground::Board: return bounds.grown(kCell);
    case Ground::Field: return bounds.grown(24);
    case Ground::Road: break;
    }
    return {-kShoulderWidth, 0, bounds.width + 2 * kShoulderWidth, std::max(kCell, bounds.height)};
}

}  // namespace snakeway
