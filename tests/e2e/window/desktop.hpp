#pragma once

#include <optional>
#include <string>

#include "tests/e2e/harness/programs.hpp"

namespace snakeway::e2e {

/// An X server of its own, with no window manager.
class Display {
public:
    Display();
    ~Display();

    /// For a program that is to show on it, in silence.
    [[nodiscard]] Environment environment() const;

    /// Runs a command there, and returns what it printed.
    std::string run(const Arguments& command) const;

private:
    Process m_server;
    std::string m_name;
};

/// The game in a small window, which is open by the time this is made.
class GameWindow {
public:
    /// With a data folder of its own, unless the arguments name one.
    GameWindow(const Display& display, const Arguments& arguments, Environment environment = {});

    [[nodiscard]] Process& process() { return *m_process; }
    [[nodiscard]] const TempFolder& folder() const { return m_folder; }

    /// Gives it the focus, and presses real keys in turn: "Return", "Left".
    void press(const Arguments& keys) const;
    void type(const std::string& text) const;
    /// In the units of a 960 x 720 layout.
    void click(int x, int y) const;
    void drag(int fromX, int fromY, int toX, int toY) const;

    /// A digest of its pixels.
    [[nodiscard]] std::string picture() const;
    [[nodiscard]] bool comesToRest() const;
    [[nodiscard]] bool changesFrom(const std::string& earlier) const;

private:
    [[nodiscard]] Arguments pointAt(int x, int y) const;
    void xdotool(std::initializer_list<Arguments> steps) const;

    const Display* m_display;
    TempFolder m_folder;
    std::optional<Process> m_process;
    std::string m_window;
};

}  // namespace snakeway::e2e
