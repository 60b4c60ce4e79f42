#pragma once

#include <cstdint>

#include "client/ports/geometry.hpp"
#include "common/world/entities.hpp"

namespace snakeway {

/// The colours that the art is drawn in.
namespace palette {

/// Outlines, shadows, and text on light colours.
inline constexpr Color kInk = rgb(0x171a2f);
inline constexpr Color kPanel = rgb(0x232846);
inline constexpr Color kPanelLight = rgb(0x39406b);
inline constexpr Color kPaper = rgb(0xfff8e7);
inline constexpr Color kMuted = rgb(0xa9b0d6);
/// Points, cargo, and the first choice.
inline constexpr Color kGold = rgb(0xffc933);
inline constexpr Color kGo = rgb(0x4fe08a);
inline constexpr Color kDanger = rgb(0xff5252);
inline constexpr Color kBoost = rgb(0x5fd4ff);
inline constexpr Color kMonster = rgb(0x9b59f0);

}  // namespace palette

enum class Pattern : std::uint8_t { Stripe, Dots, Bands, Chevrons, Diamonds, Checks, Twin, Crosses };

/// How a player is told apart. No two of 256 players have the same.
struct Livery {
    /// Light enough to read as text on kInk or kPanel.
    Color body;
    Color marking;
    Pattern pattern = Pattern::Stripe;

    bool operator==(const Livery&) const = default;
};

[[nodiscard]] Livery liveryOf(PlayerId player);

}  // namespace snakeway
