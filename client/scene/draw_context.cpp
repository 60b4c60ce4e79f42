#include "client/scene/draw_context.hpp"

#include <utility>

namespace snakeway {

float DrawContext::wave(double hertz, float phase) const {
    const double turns = time * hertz + phase;
    return still ? 0 : std::sin(2 * kPi * static_cast<float>(turns - std::floor(turns)));
}

void DrawContext::put(Picture picture, Point centre, float width, Color tint, float rotation) const {
    const Frame frame = art[picture];
    batch.picture(frame, {centre, {width, std::abs(width) * frame.height / frame.width}, rotation, tint});
}

// The drawing runs on past the repeat, so that filtering leaves no seam.
Frame DrawContext::patternTile(Pattern pattern) const {
    const Frame frame =
        art[static_cast<Picture>(static_cast<int>(Picture::PatternStripe) + static_cast<int>(pattern))];
    return Rect::around(frame.centre(), {frame.width, frame.width});
}

void DrawContext::write(std::string text, Point centre, float size, Color color) const {
    batch.text({std::move(text), centre, letteringOf(size * uiScale, color)});
}

TextStyle letteringOf(float pixels, Color color) {
    return {.size = static_cast<int>(std::lround(pixels)),
            .bold = true,
            .color = color,
            .outline = std::round(pixels / 7),
            .outlineColor = palette::kInk,
            .align = Align::Centre};
}

std::uint32_t scatter(std::int64_t first, std::int64_t second, std::int64_t third) {
    std::uint64_t bits = 0;
    for (const std::int64_t part : {first, second, third}) {
        bits = (bits + static_cast<std::uint64_t>(part) + 1) * 0x9e3779b97f4a7c15U;
        bits ^= bits >> 29U;
    }
    return static_cast<std::uint32_t>(bits >> 16U);
}

}  // namespace snakeway
