#pragma once

#include "client/ports/window.hpp"

// Each prints its own part of the report.

namespace snakeway::bench {

/// A frame's processor time and draw calls, in the fullest scenes, with text set but nothing drawn.
void measureFrameCost(Window& window);

/// Frames a second with nothing to hold them back, drawn and shown in the window.
void measureFrameRate(Window& window);

/// From pressing Join to the first frame of the match, over a real socket.
void measureJoin(Window& window);

/// From starting `self` with kMenuFlag to its menu being shown.
void measureLaunch(const char* self);
inline constexpr std::string_view kMenuFlag = "--until-menu";
void showMenuOnce(Window& window, const std::string& dataFolder);

/// The processor time of the real program on its menu, in a lobby, and minimised in a match.
void measureIdle();

}  // namespace snakeway::bench
