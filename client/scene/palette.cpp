#include "client/scene/palette.hpp"

#include <array>

namespace snakeway {

Livery liveryOf(PlayerId player) {
    // A test holds these apart under the three common kinds of colour blindness.
    constexpr std::array kBodies{rgb(0x5fb8ff), rgb(0xff8c1a), rgb(0xf394c8), rgb(0xf8e862),
                                 rgb(0x14e88c), rgb(0xe8444d), rgb(0x786ff3), rgb(0xeefff8)};
    constexpr unsigned kPatterns = 8;

    const unsigned index = static_cast<unsigned>(player - 1) % kMaxPlayers;
    const unsigned hue = index % kBodies.size();
    const unsigned round = index / kBodies.size();
    const Color body = kBodies[hue];
    const bool pale = body.r > 230 && body.g > 230;
    // Squaring darkens a colour without greying it.
    const auto squared = [](unsigned channel) { return static_cast<std::uint8_t>(channel * channel / 255); };
    const Color deep = mix({squared(body.r), squared(body.g), squared(body.b)}, palette::kInk, 0.36F);
    const std::array markings{deep, pale ? rgb(0x0f8a5c) : Color{}, rgb(0x0b2a9c), rgb(0x80082f)};
    // Neighbours differ in pattern as well as colour.
    return {body, markings[round / kPatterns], static_cast<Pattern>((hue + round) % kPatterns)};
}

}  // namespace snakeway
