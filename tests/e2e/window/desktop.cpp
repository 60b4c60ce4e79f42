#include "tests/e2e/window/desktop.hpp"

#include <csignal>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace snakeway::e2e {
namespace {

/// Half the layout's size, to spare a machine that draws in software.
constexpr int kUnitsPerPixel = 2;

Process startGame(const Display& display, const TempFolder& folder, Arguments arguments,
                  Environment environment) {
    folder.write("settings.toml", "[display]\nframe_rate = 30\n");
    arguments.insert(arguments.end(), {"--size", "480x360"});
    environment.merge(display.environment());
    return Process(program("snakeway", folder.path(), arguments), environment);
}

}  // namespace

Display::Display()
    : m_server({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}),
      m_name(":" + m_server.readLine().value()) {}

Display::~Display() {
    // Gently, so that it removes its socket.
    m_server.signal(SIGTERM);
    static_cast<void>(eventually([this] { return !m_server.running(); }));
}

Environment Display::environment() const {
    return {{"DISPLAY", m_name}, {"ALSOFT_DRIVERS", "null"}, {"USER", "pat"}, {"LP_NUM_THREADS", "1"}};
}

std::string Display::run(const Arguments& command) const {
    return e2e::run(command, environment()).output;
}

GameWindow::GameWindow(const Display& display, const Arguments& arguments, Environment environment)
    : m_display(&display) {
    const Arguments search{"xdotool", "search", "--onlyvisible", "--name", "^Snakeway$"};
    const std::string before = display.run(search);
    m_process.emplace(startGame(display, m_folder, arguments, std::move(environment)));
    const bool opened = eventually([&] {
        std::istringstream windows(display.run(search));
        while (windows >> m_window) {
            if (!contains(before, m_window)) {
                return true;
            }
        }
        return false;
    });
    // SFML 2.5 opens it off centre and the game then moves it, which would make a click miss.
    const auto centred = [&] {
        return contains(display.run({"xdotool", "getwindowgeometry", m_window}), "Position: 400,180");
    };
    if (!opened || !eventually(centred)) {
        throw std::runtime_error("no window opened in the middle of the screen: " + m_process->errors());
    }
}

void GameWindow::press(const Arguments& keys) const {
    // SFML takes a release and a press that come within 2 ms for a key that is held down.
    xdotool({{"key", "--delay", "50"}, keys});
}

void GameWindow::type(const std::string& text) const {
    xdotool({{"type", text}});
}

void GameWindow::click(int x, int y) const {
    xdotool({pointAt(x, y), {"click", "1"}});
}

void GameWindow::drag(int fromX, int fromY, int toX, int toY) const {
    xdotool({pointAt(fromX, fromY), {"mousedown", "1"}, pointAt(toX, toY), {"mouseup", "1"}});
}

std::string GameWindow::picture() const {
    return m_display->run({"import", "-silent", "-window", m_window, "-format", "%#", "info:"});
}

bool GameWindow::comesToRest() const {
    return eventually([this] {
        const std::string earlier = picture();
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        return !earlier.empty() && picture() == earlier;
    });
}

bool GameWindow::changesFrom(const std::string& earlier) const {
    return eventually([&] { return picture() != earlier; });
}

Arguments GameWindow::pointAt(int x, int y) const {
    return {"mousemove", "--window", m_window, std::to_string(x / kUnitsPerPixel),
            std::to_string(y / kUnitsPerPixel)};
}

void GameWindow::xdotool(std::initializer_list<Arguments> steps) const {
    Arguments command{"xdotool", "windowraise", m_window, "windowfocus", "--sync", m_window};
    for (const Arguments& step : steps) {
        command.insert(command.end(), step.begin(), step.end());
    }
    m_display->run(command);
}

}  // namespace snakeway::e2e
