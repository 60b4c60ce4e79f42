#include <cstdlib>
#include <filesystem>
#include <string>

#include <X11/Xlib.h>
#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <unistd.h>

#include "client/desktop/platform/desktop.hpp"

namespace snakeway {

struct Desktop::State {
    std::unique_ptr<Display, int (*)(Display*)> display{nullptr, XCloseDisplay};
    ::Window window = 0;
    bool minimised = false;
};

Result<std::unique_ptr<Desktop>> Desktop::connect() {
    const std::string advice =
        " Run it from a desktop, or use snakeway-server and snakeway-cli, which need none.";
    const std::string name = XDisplayName(nullptr);
    auto state = std::make_unique<State>();
    state->display.reset(XOpenDisplay(nullptr));
    if (!state->display) {
        return Problem{(name.empty() ? "There is no display to open a window on: DISPLAY is not set."
                                     : "Cannot open the display \"" + name + "\" that DISPLAY names.") +
                       advice};
    }
    int unused = 0;
    if (XQueryExtension(state->display.get(), "GLX", &unused, &unused, &unused) == False) {
        return Problem{"The display \"" + name +
                       "\" has no OpenGL (GLX). Install a graphics driver, or Mesa."};
    }
    return std::make_unique<Desktop>(std::move(state));
}

Desktop::Desktop(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Desktop::~Desktop() = default;

void Desktop::watch(sf::WindowHandle window) {
    m_state->window = window;
    m_state->minimised = false;
    XSelectInput(m_state->display.get(), window, ExposureMask | StructureNotifyMask);
    XFlush(m_state->display.get());
}

bool Desktop::pollExposure() {
    bool exposed = false;
    while (XPending(m_state->display.get()) > 0) {
        XEvent event;
        XNextEvent(m_state->display.get(), &event);
        if (event.xany.window != m_state->window) {
            continue;
        }
        exposed = exposed || event.type == Expose || event.type == MapNotify;
        if (event.type == MapNotify || event.type == UnmapNotify) {
            m_state->minimised = event.type == UnmapNotify;
        }
    }
    return exposed;
}

void Desktop::keepAwake() {
    XResetScreenSaver(m_state->display.get());
}

bool Desktop::minimised() const {
    return m_state->minimised;
}

float padCrossDown() {
    return 1;
}

void findSystemFonts() {
    FcInit();
}

void withoutStandardError(const std::function<void()>& action) {
    const int original = dup(STDERR_FILENO);
    const int sink = open("/dev/null", O_WRONLY);
    dup2(sink, STDERR_FILENO);
    action();
    dup2(original, STDERR_FILENO);
    close(sink);
    close(original);
}

}  // namespace snakeway
