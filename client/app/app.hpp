#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/scene/backdrop.hpp"
#include "client/screens/home/home.hpp"

namespace snakeway {

struct AppOptions {
    std::string assetFolder;

    /// The first player's name for this run.
    std::optional<std::string> name;
    /// Called once the assets are loaded, to open what the command line asked for over the home screen.
    std::function<void(Context&)> start;
    /// Opens the screen that lies beneath all others.
    std::function<void(Context&)> openHome = [](Context& context) { context.open<HomeScreen>(); };
};

/// The game, between a window and the network. It has no clock or loop of its own.
class App {
public:
    App(const Ports& ports, AppOptions options);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Takes input, updates, and draws if anything would look different. Returns the time from this
    /// step to the next.
    Time step(Time now);

    /// Set once the program should end.
    [[nodiscard]] std::optional<int> exitStatus() const { return m_context.exitStatus; }
    [[nodiscard]] const Ui& ui() const { return m_ui; }

private:
    void load();
    void takeInput();
    void requestQuit();
    void noteDevice(const InputEvent& event);
    void dispatch(const InputEvent& event);
    [[nodiscard]] bool dispatchGlobal(const InputEvent& event);
    void handleCommand(MenuCommand command);
    void update(float seconds);
    void updatePointerAndScreenSaver();
    void applyScreenChanges();
    void dryRun();
    void layOut(bool isDryRun);
    void draw(float seconds);
    /// The topmost screen with a match to show, or null.
    [[nodiscard]] Screen* matchScreen() const;
    [[nodiscard]] Time pace() const;

    Art m_art;
    Audio m_audio;
    Preloader m_preloader;
    Ui m_ui;
    std::function<void(Context&)> m_openHome;
    std::function<void(Context&)> m_start;
    Context m_context;
    std::unique_ptr<Backdrop> m_backdrop;
    MenuInput m_menuInput;
    std::deque<InputEvent> m_waiting;
    /// The key that opened a text field must not type into it.
    bool m_dropText = false;
    std::optional<Time> m_lastStep;
    Time m_lastInput{};
    Time m_lastPointing{};
    Time m_lastWaking{};
    Time m_lastScreenChange{};
    std::optional<std::size_t> m_drawn;
};

}  // namespace snakeway
