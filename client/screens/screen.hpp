#pragma once

#include <cassert>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/input/party.hpp"
#include "client/ports/ports.hpp"
#include "client/ui/toasts.hpp"
#include "client/ui/ui.hpp"

namespace snakeway {

class Screen;

/// The open screens, the top one last. One that is closed lives until `destroyClosed`, so it may close
/// itself.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    /// With every screen above it.
    void close(const Screen& screen);
    void closeAbove(const Screen& screen);
    /// Destroys what was closed, top first, and says whether the stack changed since the last time.
    bool destroyClosed();

    [[nodiscard]] const std::vector<std::unique_ptr<Screen>>& open() const { return m_open; }
    [[nodiscard]] Screen& top() const {
        assert(!m_open.empty());
        return *m_open.back();
    }

private:
    std::vector<std::unique_ptr<Screen>> m_open;
    std::vector<std::unique_ptr<Screen>> m_closed;
    bool m_changed = false;
};

/// What every screen shares.
struct Context : Ports {
    const Art& art;
    Audio& audio;
    Preferences& preferences;
    /// The first player's name for this run only, until they change it.
    std::optional<std::string> givenName;
    LocalParty party;
    Toasts toasts;
    Time now{};
    /// The last input came from a gamepad, so hints should name its buttons.
    bool usingPad = false;
    /// Likewise from a finger.
    bool usingTouch = window.touchScreen();
    bool showNetGraphs = false;
    /// Set to end the program.
    std::optional<int> exitStatus;
    /// When the program will exit with an error. Closing the window sooner gives the same status.
    std::optional<Time> failsAt;
    ScreenStack screens;

    /// Of a player at this machine, from 0.
    [[nodiscard]] const std::string& nameOf(int player) const;
    /// One that would be empty is ignored.
    void rename(int player, const std::string& name);

    /// Now, and for later runs.
    void setFullscreen(bool fullscreen);

    /// On the screen and on standard error.
    void reportProblem(const Problem& problem);

    /// Ends the program as failed, once there has been time to see why.
    void failAfterDelay();

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        screens.push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
};

/// Only the top screen is laid out and takes input. All of them are updated.
class Screen {
public:
    explicit Screen(Context& context) : m_context(&context) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual void update(float /*seconds*/) {}
    virtual void layout(Ui& ui) = 0;

    /// Input comes here first, then as a command, and last to the controls. True stops it.
    virtual bool handle(const InputEvent& /*event*/) { return false; }
    virtual bool handleCommand(MenuCommand command);

    /// The window is being closed. True if this screen asks first, and calls `quit` on a yes.
    virtual bool asksBeforeQuitting(const std::function<void()>& /*quit*/) { return false; }

    /// Text is being entered.
    [[nodiscard]] virtual bool typing() const { return false; }
    /// About to show something else, as while loading or joining. Input is queued until then.
    [[nodiscard]] virtual bool transitioning() const { return false; }
    /// Has to be updated at the frame rate, even when nothing is drawn.
    [[nodiscard]] virtual bool live() const { return false; }

    enum class Scenery : std::uint8_t { None, Still, Moving };
    /// Whether it has a match to show, behind itself and the screens above it.
    [[nodiscard]] virtual Scenery scenery() const { return Scenery::None; }
    virtual void drawScenery(Canvas& /*canvas*/) {}
    /// Its match is heard from another machine, so this one plays no music.
    [[nodiscard]] virtual bool muted() const { return false; }

    [[nodiscard]] UiMemory& memory() { return m_memory; }

protected:
    [[nodiscard]] Context& context() const { return *m_context; }
    [[nodiscard]] bool onTop() const { return &m_context->screens.top() == this; }
    void close() const { m_context->screens.close(*this); }
    /// At the right of `footer`, which loses that much. Add it last, so that it is not the first choice.
    void backButton(Ui& ui, Rect& footer) const;

private:
    Context* m_context;
    UiMemory m_memory;
};

/// Whether the event is the first press of this key, or of this button on any pad.
[[nodiscard]] bool pressed(const InputEvent& event, Key key);
[[nodiscard]] bool pressed(const InputEvent& event, PadButton button);

}  // namespace snakeway
