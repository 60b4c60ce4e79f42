#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/ports/audio_output.hpp"
#include "client/ports/window.hpp"
#include "common/base/result.hpp"

// The window, the speakers and the files that came with the program.

namespace snakeway {

struct WindowOptions {
    /// In pixels. Without one, a size that suits the display.
    std::optional<Point> size;
    bool fullscreen = false;
    /// A PNG file, or empty.
    std::string iconPath;
};

/// Fails where there is no display or no font.
[[nodiscard]] Result<std::unique_ptr<Window>> openWindow(const WindowOptions& options);

/// With no sound device it plays nothing and says nothing. Call it before other threads start.
[[nodiscard]] std::unique_ptr<AudioOutput> openAudio();

/// share/snakeway, beside the folder that holds this program.
[[nodiscard]] std::string assetFolder();

}  // namespace snakeway
