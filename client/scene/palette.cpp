#include "scene/palette.hpp"

#include <array>

namespace snakeway {

Livery liveryOf(PlayerId player) {
    // They differ in lightness and from blue to yellow, which the common kinds of colour blindness keep.
    constexpr std::array kBodies{rgb(0x4fc8ff), rgb(0xff9d24), rgb(0xff8fc4), rgb(0xf8f05a),
                                 rgb(0x21d6a0), rgb(0xf2543d), rgb(0x7078ff), rgb(0xf2f4ff)};
    constexpr unsigned kPatterns = 8;

    const unsigned index = static_cast<unsigned>(player - 1) % kMaxPlayers;
    const unsigned hue = index % kBodies.size();
    const unsigned round = index / kBodies.size();
    const Color body = kBodies[hue];
    const bool pale = body.r > 230 && body.g > 230;
    const std::array markings{mix(body, palette::kInk, 0.5F), pale ? rgb(0x0f8a5c) : Color{}, rgb(0x1238b8),
                              rgb(0x80082f)};
    // Neighbours differ in pattern as well as colour.
    return {body, markings[round / kPatterns], static_cast<Pattern>((hue + round) % kPatterns)};
}

}  // namespace snakeway
