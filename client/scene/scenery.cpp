#include <array>
#include <span>

#include "client/scene/ground.hpp"
#include "client/scene/tiles.hpp"

namespace snakeway {
namespace {

struct Prop {
    Picture picture;
    float width;
};

constexpr float kPlot = 112;
/// Land is woods or meadow in squares of this many plots; a meadow may have one landmark.
constexpr std::int64_t kPlotsPerDistrict = 3;
/// More plots than this would cost more than they add.
constexpr float kMostPlots = 900;

constexpr std::array kWoodProps{
    Prop{Picture::Tree, 132}, Prop{Picture::Pine, 118},    Prop{Picture::Tree, 112}, Prop{Picture::Pine, 100},
    Prop{Picture::Bush, 60},  Prop{Picture::Blossom, 112}, Prop{Picture::Tree, 120}, Prop{Picture::Tuft, 30}};
constexpr std::array kMeadowProps{Prop{Picture::Flowers, 46}, Prop{Picture::Tuft, 30},
                                  Prop{Picture::Sheep, 52},   Prop{Picture::Bush, 56},
                                  Prop{Picture::Rock, 46},    Prop{Picture::Tuft, 30},
                                  Prop{Picture::Flowers, 40}, Prop{Picture::Tree, 100}};
constexpr std::array kLandmarks{Prop{Picture::House, 170}, Prop{Picture::Pond, 200},
                                Prop{Picture::Crops, 170}};
/// For where nothing larger has room.
constexpr std::array kVergeProps{Prop{Picture::Bush, 50}, Prop{Picture::Flowers, 40},
                                 Prop{Picture::Tuft, 30}};

std::int64_t districtOf(std::int64_t plot) {
    return (plot >= 0 ? plot : plot - kPlotsPerDistrict + 1) / kPlotsPerDistrict;
}

Prop pickProp(std::span<const Prop> props, std::uint32_t bits) {
    return props[(bits >> 16U) % props.size()];
}

}  // namespace

void drawScenery(const DrawContext& context, const Rect& clearing, double travelled) {
    const Rect area = context.visible.grown(kPlot / 2);
    const Rect hidden = area.within(clearing);
    const float plots = (area.width * area.height - hidden.width * hidden.height) / (kPlot * kPlot);
    const float zoom = plots > kMostPlots ? std::exp2(std::ceil(std::log2(plots / kMostPlots) / 2)) : 1;
    const float pitch = kPlot * zoom;

    forEachTile(area, {pitch, pitch}, travelled, [&](const GroundTile& plot) {
        if (clearing.contains(plot.area.centre())) {
            return;
        }
        const std::uint32_t bits = scatter(plot.column, plot.row);
        const std::uint32_t district = scatter(districtOf(plot.column), districtOf(plot.row), 1);
        const bool wooded = shareOf(district, 0) < 0.4F;
        const bool central = plot.column == districtOf(plot.column) * kPlotsPerDistrict + 1 &&
                             plot.row == districtOf(plot.row) * kPlotsPerDistrict + 1;
        const Point jitter =
            Point{shareOf(bits, 0) - 0.5F, shareOf(bits, 1) - 0.5F} * (central ? 0 : pitch * 0.55F);
        const Point place = plot.area.centre() + jitter;
        const Prop wanted = wooded    ? pickProp(kWoodProps, bits)
                            : central ? pickProp(kLandmarks, district)
                                      : pickProp(kMeadowProps, bits);
        for (const Prop prop : {wanted, pickProp(kVergeProps, bits)}) {
            if (!clearing.grown(prop.width * zoom * 0.42F).contains(place)) {
                const bool mirrored = prop.picture == Picture::Sheep && bits % 2 == 0;
                context.put(prop.picture, place, prop.width * (mirrored ? -zoom : zoom));
                break;
            }
        }
    });
}

}  // namespace snakeway
