#include "client/screens/screen.hpp"

#include <utility>

#include "client/ui/widgets.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    m_open.push_back(std::move(screen));
    m_changed = true;
}

void ScreenStack::close(const Screen& screen) {
    const auto place = std::ranges::find(m_open, &screen, &std::unique_ptr<Screen>::get) - m_open.begin();
    while (std::ssize(m_open) > place) {
        m_closed.push_back(std::move(m_open.back()));
        m_open.pop_back();
        m_changed = true;
    }
}

void ScreenStack::closeAbove(const Screen& screen) {
    const auto found = std::ranges::find(m_open, &screen, &std::unique_ptr<Screen>::get);
    if (m_open.end() - found > 1) {
        close(*found[1]);
    }
}

bool ScreenStack::destroyClosed() {
    for (auto& screen : std::exchange(m_closed, {})) {
        screen.reset();
    }
    return std::exchange(m_changed, false);
}

const std::string& Context::nameOf(int player) const {
    return player == 0 && givenName ? *givenName : preferences.names.at(player);
}

void Context::rename(int player, const std::string& name) {
    if (std::string clean = cleanText(name, kMaxNameCharacters); !clean.empty()) {
        preferences.names.at(player) = std::move(clean);
        if (player == 0) {
            givenName.reset();
        }
    }
}

void Context::setFullscreen(bool fullscreen) {
    preferences.fullscreen = fullscreen;
    window.setFullscreen(fullscreen);
}

void Context::reportProblem(const Problem& problem) {
    services.report(problem);
    toasts.warn(problem.message);
    audio.play(Sound::Error);
}

void Context::failAfterDelay() {
    // The cause is on standard error as well.
    constexpr Time kTimeToRead = std::chrono::milliseconds(1500);
    failsAt = now + kTimeToRead;
}

bool Screen::handleCommand(MenuCommand command) {
    if (command != MenuCommand::Back && command != MenuCommand::Menu) {
        return false;
    }
    m_context->audio.play(Sound::MenuBack);
    close();
    return true;
}

void Screen::backButton(Ui& ui, Rect& footer) const {
    button(ui, cutRight(footer, ui.compact() ? 100 : 150),
           {"back", tr("to the last screen|Back"), [this] { close(); }});
}

bool pressed(const InputEvent& event, Key key) {
    const auto* press = std::get_if<KeyEvent>(&event);
    return press != nullptr && press->key == key && press->down && !press->repeat;
}

bool pressed(const InputEvent& event, PadButton button) {
    const auto* press = std::get_if<PadButtonEvent>(&event);
    return press != nullptr && press->button == button && press->down;
}

}  // namespace snakeway
