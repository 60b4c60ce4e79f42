#pragma once

#include <cstdint>

#include "client/ui/painter.hpp"

namespace snakeway {

/// Small signs, drawn in strokes so that they need no font to have them.
enum class Symbol : std::uint8_t {
    Previous,
    Next,
    Check,
    Cross,
    Plus,
    Minus,
    Menu,
    Play,
    Pause,
    StepBack,
    StepOn,
    Lock,
    Heart,
};

/// About 18 units across.
void drawSymbol(Painter& painter, Symbol symbol, Point centre, Color color);

}  // namespace snakeway
