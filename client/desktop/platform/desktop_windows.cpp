#include <cstdio>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <io.h>
#include <windows.h>

#include "client/desktop/platform/desktop.hpp"

namespace snakeway {

struct Desktop::State {
    HWND window = nullptr;
    bool minimised = false;
};

Result<std::unique_ptr<Desktop>> Desktop::connect() {
    // Every session has a desktop and some OpenGL.
    return std::make_unique<Desktop>(std::make_unique<State>());
}

Desktop::Desktop(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Desktop::~Desktop() = default;

void Desktop::watch(sf::WindowHandle window) {
    *m_state = {.window = window};
}

bool Desktop::pollExposure() {
    // The compositor keeps the picture of a covered window, so only one that is restored needs drawing.
    const bool wasMinimised = std::exchange(m_state->minimised, IsIconic(m_state->window) != FALSE);
    return wasMinimised && !m_state->minimised;
}

void Desktop::keepAwake() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

bool Desktop::minimised() const {
    return m_state->minimised;
}

float padCrossDown() {
    return -1;
}

void findSystemFonts() {
    // Windows has no configuration file for fontconfig to find.
    constexpr const char* kSettings = R"(<fontconfig>
        <dir>WINDOWSFONTDIR</dir>
        <cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>
        <alias><family>sans-serif</family><prefer><family>Segoe UI</family></prefer></alias>
    </fontconfig>)";
    FcConfig* config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, reinterpret_cast<const FcChar8*>(kSettings), FcTrue);
    FcConfigSetCurrent(config);
    FcConfigDestroy(config);
}

void withoutStandardError(const std::function<void()>& action) {
    const int errors = _fileno(stderr);
    const int original = _dup(errors);
    const int sink = _open("NUL", _O_WRONLY);
    _dup2(sink, errors);
    action();
    std::fflush(stderr);
    _dup2(original, errors);
    _close(sink);
    _close(original);
}

}  // namespace snakeway
